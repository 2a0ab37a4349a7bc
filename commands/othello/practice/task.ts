// What a running exercise asks for.

import { lines } from '../../../src/discord/messages/format.js';
import type { OthelloSetup, OthelloState } from '../../../src/games/othello/game.js';
import { formatSum } from '../../../src/games/othello/practice/counts.js';
import { askAt, workedLine } from '../../../src/games/othello/practice/lessons.js';
import { PROVED_FROM } from '../../../src/games/othello/practice/puzzle-file.js';
import { isTopic } from '../../../src/games/othello/practice/topics.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import type { ModeOf } from '../../../src/match/modes.js';
import { describeOpening } from '../board/opening.js';

function describeLesson(t: Translate, mode: ModeOf<'lesson'>, state: OthelloState): string {
  const worked = workedLine(mode);
  const [first] = worked;
  return lines(
    isTopic(mode.topic) && t(`lesson.${mode.topic}`),
    first && t('learn.worked', { square: formatSquare(first.square), sum: formatSum(worked) }),
    mode.topic === 'openings' && describeOpening(t, state.plies),
    '',
    `🎯 ${t(`ask.${askAt(mode, state)}`)}`,
  );
}

export function describeTask(
  t: Translate,
  { mode, setup, moves }: Match<OthelloSetup>,
  state: OthelloState,
): string {
  if (mode.kind === 'lesson') return describeLesson(t, mode, state);
  if (mode.kind === 'retry') {
    return `🎯 ${t('retry.task', { number: setup.opening.length + 1, square: mode.played })}`;
  }
  if (mode.kind === 'mistake') return `🎯 ${t('train.task')}`;
  if (mode.kind === 'drill') {
    const line = state.plies.map(({ square }) => formatSquare(square)).join(' ');
    return lines(describeOpening(t, state.plies), `\`${line}\``, `🎯 ${t('ask.sound')}`);
  }
  const isProved = state.position.cells.filter((cell) => cell === null).length <= PROVED_FROM;
  const task = moves.length === 0 ? 'task' : 'go-on';
  return `🎯 ${t(`puzzle.${task}.${isProved ? 'win' : 'best'}`)}`;
}
