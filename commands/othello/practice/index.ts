// What Othello supplies to practice: its positions, and the words and picture for each.

import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import { otherSeat } from '../../../src/core/game.js';
import { button } from '../../../src/discord/interactions/control.js';
import { lines } from '../../../src/discord/messages/format.js';
import type { Practice } from '../../../src/discord/practice.js';
import type { Frame } from '../../../src/discord/presenter/frames.js';
import type { BoardView } from '../../../src/discord/presenter/view.js';
import { stillScene } from '../../../src/games/othello/animation.js';
import {
  colourAt,
  othello,
  type OthelloSetup,
  type OthelloState,
} from '../../../src/games/othello/game.js';
import { nextAnswer } from '../../../src/games/othello/practice/exercise.js';
import { LESSONS } from '../../../src/games/othello/practice/lesson-tasks.js';
import { lessonSetup } from '../../../src/games/othello/practice/lessons.js';
import { parsePuzzle, shippedPuzzles } from '../../../src/games/othello/practice/puzzle-file.js';
import { TOPICS } from '../../../src/games/othello/practice/topics.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import type { ModeOf } from '../../../src/match/modes.js';
import { isSolved, wasTried } from '../../../src/match/solo.js';
import { againButton, nextButton } from '../../shared/practice/controls.js';
import { withPractice } from '../../shared/practice/view.js';
import { analyseButtons } from '../analyse/controls.js';
import { describeDiscs, othelloPicture } from '../board/frames.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { describePosition, othelloView } from '../board/view.js';
import { reasonPicture } from '../coach/reason.js';
import { DRILL, lessonButtons, RETRY } from './controls.js';
import { repeatMistake } from './mistakes.js';
import { describeTask } from './task.js';
import { describeVerdict, refutationIn } from './verdict.js';

function retryButtons(
  t: Translate,
  match: Match,
  mode: ModeOf<'retry'>,
  { position }: OthelloState,
): Button[] {
  const { id } = match;
  const stepOn = (ahead: number): string => RETRY.step.id({ match: id, ahead });
  return [
    ...(isSolved(match) ? [] : [againButton(t, stepOn(0))]),
    ...(mode.step + 1 < mode.steps ? [nextButton(t, stepOn(1))] : []),
    ...(position.turn === null ? [] : [button(t('retry.play-on'), RETRY.playOn.id({ match: id }))]),
  ];
}

function drillButtons(t: Translate, { opening, seat }: ModeOf<'drill'>): Button[] {
  const [colour, other] = [colourAt(seat), colourAt(otherSeat(seat))];
  return [
    button(t('drill.again'), DRILL.id({ opening, colour }), ButtonStyle.Primary),
    button(t(`drill.as-${other}`), DRILL.id({ opening, colour: other })),
  ];
}

function waysOn(t: Translate, match: Match, state: OthelloState): Button[] {
  const { mode } = match;
  // These two lead to their lesson already.
  if (mode.kind === 'puzzle' || mode.kind === 'lesson') return [];
  return [
    ...(mode.kind === 'retry' ? retryButtons(t, match, mode, state) : []),
    ...(mode.kind === 'drill' ? drillButtons(t, mode) : []),
    ...lessonButtons(t, refutationIn(match)?.reason),
  ];
}

export const OTHELLO_PRACTICE: Practice<OthelloSetup, OthelloState> = {
  game: othello,
  colour: OTHELLO_GREEN,
  puzzleTitle: 'puzzle.title',
  lessonsTitle: 'learn.menu',
  puzzles: shippedPuzzles,
  puzzle(id) {
    const { moves, answers, theme } = parsePuzzle(
      shippedPuzzles().find((it) => it.id === id)?.line ?? id,
    );
    return { setup: { opening: moves.map(formatSquare), answers }, theme };
  },
  lessons: TOPICS.map((topic) => ({ topic, name: `topic.${topic}`, steps: LESSONS[topic].length })),
  lesson: lessonSetup,
  mistake: repeatMistake,
  task: describeTask,
  position: (style, match, state) =>
    lines(
      // A listener has not heard the moves that led here.
      style.spoken && match.ending === null && describeDiscs(style.t, state.position.cells),
      ...describePosition(style, match, state),
      style.picture && refutationIn(match) && `-# ${style.t('reason.key')}`,
    ),
  verdict: describeVerdict,
  buttons: (t, match, state) => [...waysOn(t, match, state), ...analyseButtons(t, match, state)],
};

/** What would follow from a miss, or else the board with the answer that was not found. */
function verdictStill(match: Match, { position, plies, goal }: OthelloState): Frame {
  const reason = refutationIn(match)?.reason;
  const last = plies.at(-1) ?? null;
  const square = wasTried(match) && !isSolved(match) ? nextAnswer(goal) : undefined;
  const marks = square === undefined ? [] : [{ square, best: true }];
  const draw: Frame['draw'] = (t) =>
    reason && last
      ? reasonPicture(t, last.before, reason)
      : othelloPicture(t, { ...stillScene({ ...position, turn: null }, last), marks });
  return { kind: 'still', weight: 3, draw };
}

export const viewWithExercises: BoardView<OthelloSetup, OthelloState> = {
  ...withPractice(othelloView, OTHELLO_PRACTICE),
  still: (match, state) =>
    state.goal && match.ending ? verdictStill(match, state) : othelloView.still(match, state),
};
