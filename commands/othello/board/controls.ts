import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import {
  button,
  buttonRows,
  BUTTONS_IN_A_ROW,
  defineControl,
  MOST_OPTIONS,
  MOST_ROWS,
  select,
  spread,
} from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import { othello } from '../../../src/games/othello/game.js';
import { legalMoves, type Position } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { contestOf } from '../../../src/match/fair-play.js';
import { isComputerToMove, isPrivate, type Match } from '../../../src/match/match.js';
import { controlsOf, RESIGN } from '../../shared/board/controls.js';
import { shareButton } from '../../shared/board/daily.js';
import { stepButtons } from '../../shared/duel/strength.js';
import { menuButton } from '../practice/controls.js';

export const OTHELLO_CONTROLS = {
  ...controlsOf(othello),
  replay: defineControl('othello-replay', 'match'),
  export: defineControl('othello-export', 'match'),
};

const THINKING = defineControl('othello-thinking');

/** Alphabetical, which is how the eye looks for a name among buttons. */
export function moveNames(position: Position): string[] {
  return legalMoves(position).map(formatSquare).sort();
}

function moveRows(t: Translate, match: Match, moves: readonly string[]): Row[] {
  const idOf = (move: string): string =>
    OTHELLO_CONTROLS.move.id({ match: match.id, version: match.version, move });
  if (moves.length <= MOST_ROWS * BUTTONS_IN_A_ROW) {
    return buttonRows(moves.map((move) => button(move, idOf(move), ButtonStyle.Success)));
  }
  return spread(moves, MOST_OPTIONS).map((group, place) => {
    const range = t('othello.choose', { first: group[0] ?? '', last: group.at(-1) ?? '' });
    const options = group.map((move) => ({ label: move, value: move }));
    return row(select(idOf(`menu${place}`), range, options));
  });
}

function toolRow(t: Translate, match: Match): Row {
  const { id, version } = match;
  const canUndo = !isPrivate(match) && match.moves.some((move) => move.by !== null);
  const canHint = contestOf(match) === null;
  return row(
    ...(canHint ? [button(t('button.hint'), OTHELLO_CONTROLS.hint.id({ match: id }))] : []),
    ...(canUndo
      ? [button(t('button.undo'), OTHELLO_CONTROLS.undo.id({ match: id, version }))]
      : []),
    button(t('button.resign'), RESIGN.id({ match: id })),
  );
}

/** Review, Replay and Export. */
export function studyButtons(t: Translate, { id }: Match): APIButtonComponentWithCustomId[] {
  return (['review', 'replay', 'export'] as const).map((name) =>
    button(t(`coach.button.${name}`), OTHELLO_CONTROLS[name].id({ match: id })),
  );
}

function finishedRows(t: Translate, match: Match): Row[] {
  const fields = { match: match.id };
  const wasPlayed = match.moves.length > 0;
  const review = button(t('coach.button.review'), OTHELLO_CONTROLS.review.id(fields));
  // A daily puzzle's moves are the answer that others are still looking for.
  if (match.day !== null) return [row(shareButton(t, match), ...(wasPlayed ? [review] : []))];
  if (isPrivate(match)) return wasPlayed ? [row(review)] : [];
  const rematch = button(
    t('button.rematch'),
    OTHELLO_CONTROLS.rematch.id(fields),
    ButtonStyle.Primary,
  );
  const lessons = match.ending?.isFirstLoss ? [menuButton(t)] : [];
  const again = [rematch, ...stepButtons(t, match), ...lessons];
  const study = wasPlayed ? studyButtons(t, match) : [];
  // A row holds five buttons.
  return again.length > 1 && wasPlayed ? [row(...again), row(...study)] : [row(...again, ...study)];
}

export function othelloControls(t: Translate, match: Match, position: Position): Row[] {
  if (match.ending !== null) return finishedRows(t, match);
  // With no moves above them, the tools would slide under a finger that taps twice.
  if (isComputerToMove(match)) {
    return [row({ ...button(t('othello.button.thinking'), THINKING.id({})), disabled: true })];
  }
  const moves = moveRows(t, match, moveNames(position));
  // One tap a move comes first. The tools are also commands.
  return [...moves, toolRow(t, match)].slice(0, MOST_ROWS);
}
