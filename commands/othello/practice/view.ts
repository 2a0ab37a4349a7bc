// An exercise's board. It is the ordinary one, with a task in place of the players.

import {
  ButtonStyle,
  type APIButtonComponentWithCustomId as Button,
  type APIEmbed,
} from 'discord.js';
import { button } from '../../../src/discord/interactions/control.js';
import { lines } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import type { Frame } from '../../../src/discord/presenter/frames.js';
import { type BoardView } from '../../../src/discord/presenter/view.js';
import { stillScene } from '../../../src/games/othello/animation.js';
import type { OthelloSetup, OthelloState } from '../../../src/games/othello/game.js';
import { nextAnswer, type Exercise } from '../../../src/games/othello/practice/exercise.js';
import { LESSONS } from '../../../src/games/othello/practice/lesson-tasks.js';
import { stepAfter, taskAt } from '../../../src/games/othello/practice/lessons.js';
import { PROVED_FROM } from '../../../src/games/othello/practice/puzzle-file.js';
import { TOPICS } from '../../../src/games/othello/practice/topics.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isSolved } from '../../../src/match/daily.js';
import type { Ending, Match } from '../../../src/match/match.js';
import { formatSigned } from '../../../src/render/chart.js';
import { describeDiscs, othelloPicture } from '../board/frames.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { describePosition, othelloView } from '../board/view.js';
import { reasonPicture } from '../coach/reason.js';
import { lessonButton, lessonButtons, menuButton, PRACTICE } from './controls.js';
import { wasTried } from './credits.js';
import { describeVerdict, refutationIn } from './verdict.js';

type OthelloMatch = Match<OthelloSetup>;

function titleOf(t: Translate, exercise: Exercise): string {
  if (exercise.kind === 'puzzle') return t('puzzle.title');
  const step = exercise.step + 1;
  if (exercise.kind === 'retry') return t('retry.title', { step, steps: exercise.steps });
  const { topic } = exercise;
  const lesson = { number: TOPICS.indexOf(topic) + 1, topic: t(`topic.${topic}`) };
  return t('learn.title', { ...lesson, step, steps: LESSONS[topic].length });
}

function describeTask(
  t: Translate,
  { setup, moves }: OthelloMatch,
  exercise: Exercise,
  { position }: OthelloState,
): string {
  switch (exercise.kind) {
    case 'lesson':
      return lines(t(`lesson.${exercise.topic}`), '', `🎯 ${t(`ask.${taskAt(exercise).ask}`)}`);
    case 'retry': {
      const played = { number: setup.opening.length + 1, square: formatSquare(exercise.played) };
      return `🎯 ${t('retry.task', played)}`;
    }
    case 'puzzle': {
      const isProved = position.cells.filter((cell) => cell === null).length <= PROVED_FROM;
      const task = moves.length > 0 ? 'go-on' : isProved ? 'win' : 'best';
      return lines(t('puzzle.rating', exercise), `🎯 ${t(`puzzle.task.${task}`)}`);
    }
  }
}

/** What follows the verdict. A puzzle's theme and difficulty would have given it away. */
function describeStanding(t: Translate, match: Match, exercise: Exercise): string | null {
  if (exercise.kind === 'puzzle') {
    const { before, after } = match.ending?.puzzleRating ?? {};
    const rating = Math.round(after ?? exercise.rating);
    const change = before === undefined ? '' : ` (${formatSigned(rating - Math.round(before))})`;
    const about = { theme: t(`topic.${exercise.theme}`), difficulty: exercise.difficulty };
    return lines(
      `**${t('puzzle.rating', { rating })}**${change}`,
      `-# ${t('puzzle.about', about)}`,
    );
  }
  if (!isSolved(match)) return null;
  if (exercise.kind === 'retry') return exercise.step + 1 < exercise.steps ? null : t('retry.done');
  const next = stepAfter(exercise);
  if (next === null) return t('learn.last-done');
  return next.step > 0 ? null : t('learn.done', { topic: t(`topic.${next.topic}`) });
}

function verdictOf(
  t: Translate,
  match: OthelloMatch,
  ending: Ending,
  exercise: Exercise,
  state: OthelloState,
): APIEmbed {
  if (!wasTried(ending)) return { title: t('practice.left'), color: EMBED_COLOURS.notice };
  return {
    title: isSolved(match) ? `${t('practice.solved')} ✅` : `${t('practice.missed')} ❌`,
    color: isSolved(match) ? OTHELLO_GREEN : EMBED_COLOURS.notice,
    description: lines(describeVerdict(t, match, state), describeStanding(t, match, exercise)),
  };
}

function finishedButtons(
  t: Translate,
  match: Match,
  exercise: Exercise,
  { position }: OthelloState,
): Button[] {
  const fields = { match: match.id };
  const next = (id: string): Button => button(t('practice.next'), id, ButtonStyle.Primary);
  if (exercise.kind === 'puzzle') {
    return [next(PRACTICE.nextPuzzle.id(fields)), lessonButton(t, exercise.theme)];
  }
  const step = exercise.kind === 'lesson' ? PRACTICE.lessonStep : PRACTICE.retryStep;
  const again = button(t('practice.again'), step.id({ ...fields, ahead: 0 }), ButtonStyle.Primary);
  const onward = next(step.id({ ...fields, ahead: 1 }));
  if (exercise.kind === 'lesson') {
    const isLast = stepAfter(exercise) === null;
    return [...(isSolved(match) ? (isLast ? [] : [onward]) : [again]), menuButton(t)];
  }
  return [
    ...(isSolved(match) ? [] : [again]),
    ...(exercise.step + 1 < exercise.steps ? [onward] : []),
    ...(position.turn === null ? [] : [button(t('retry.play-on'), PRACTICE.playOn.id(fields))]),
    ...lessonButtons(t, refutationIn(match)?.reason),
  ];
}

function exerciseMessage(
  match: OthelloMatch,
  exercise: Exercise,
  state: OthelloState,
  style: Style,
): Outgoing {
  const { t, spoken, picture } = style;
  const { ending } = match;
  const description = lines(
    ending === null && describeTask(t, match, exercise, state),
    // A listener has not heard the moves that led here.
    spoken && ending === null && describeDiscs(t, state.position.cells),
    ...describePosition(style, match, state),
    picture && refutationIn(match) && `-# ${t('reason.key')}`,
  );
  const board = {
    title: titleOf(t, exercise),
    color: OTHELLO_GREEN,
    ...(description !== '' && { description }),
  };
  if (ending === null) {
    const { embeds = [], components = [] } = othelloView.message(match, state, style);
    return { embeds: [board, ...embeds.slice(1)], components };
  }
  const buttons = finishedButtons(t, match, exercise, state);
  return {
    embeds: [board, verdictOf(t, match, ending, exercise, state)],
    components: buttons.length > 0 ? [row(...buttons)] : [],
  };
}

/** What would follow from a miss, or else the board with the answer that was not found. */
function verdictStill(
  match: Match,
  ending: Ending,
  { position, plies, goal }: OthelloState,
): Frame {
  const reason = refutationIn(match)?.reason;
  const last = plies.at(-1) ?? null;
  const square = wasTried(ending) && !isSolved(match) ? nextAnswer(goal) : undefined;
  const marks = square === undefined ? [] : [{ square, best: true }];
  const draw: Frame['draw'] = (t) =>
    reason && last
      ? reasonPicture(t, last.before, reason)
      : othelloPicture(t, { ...stillScene({ ...position, turn: null }, last), marks });
  return { kind: 'still', weight: 3, draw };
}

export const viewWithExercises: BoardView<OthelloSetup, OthelloState> = {
  ...othelloView,

  message(match, state, style) {
    const { exercise } = match.setup;
    return exercise
      ? exerciseMessage(match, exercise, state, style)
      : othelloView.message(match, state, style);
  },

  text(match, state, t) {
    const { exercise } = match.setup;
    return lines(
      exercise && describeTask(t, match, exercise, state),
      othelloView.text(match, state, t),
    );
  },

  still: (match, state) =>
    state.goal && match.ending
      ? verdictStill(match, match.ending, state)
      : othelloView.still(match, state),

  // The verdict comes with no animation, whose late frames would overwrite the next exercise.
  lead: (match, state) => (state.goal && match.ending ? [] : othelloView.lead(match, state)),
};
