import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import {
  button,
  BUTTONS_IN_A_ROW,
  defineControl,
  disabled,
  MOST_OPTIONS,
  MOST_ROWS,
  select,
  spread,
} from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import { othello, type OthelloState } from '../../../src/games/othello/game.js';
import { legalMoves, type Position } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { dailyDayOf } from '../../../src/match/modes.js';
import { awaitsUndoAnswer } from '../../../src/match/once.js';
import { controlsOf, offerButtons, toolButtons } from '../../shared/board/controls.js';
import { stepButtons } from '../../shared/duel/strength.js';
import { lessonsButton } from '../../shared/practice/controls.js';
import { skipButtons } from '../practice/controls.js';

export const OTHELLO_CONTROLS = {
  ...controlsOf(othello),
  analyse: defineControl('othello-analyse-match', 'match'),
  replay: defineControl('othello-replay', 'match'),
  export: defineControl('othello-export', 'match'),
  squares: defineControl('othello-squares', 'match'),
};

/** Holds a row open when there are too few moves to fill it. */
const FILLER = defineControl('othello-filler', 'row');

/** Enough for most positions, so that the board seldom changes height. */
const STEADY_ROWS = 3;

/** Alphabetical, which is how the eye looks for a name among buttons. */
export function moveNames(position: Position): string[] {
  return legalMoves(position).map(formatSquare).sort();
}

/** A button for each move, in `least` to `most` rows, or else menus. */
export function squareRows(
  t: Translate,
  moves: readonly string[],
  idOf: (move: string) => string,
  { least = 0, most = MOST_ROWS },
): Row[] {
  if (moves.length > most * BUTTONS_IN_A_ROW) {
    return spread(moves, MOST_OPTIONS).map((group, place) => {
      const range = t('othello.choose', { first: group[0] ?? '', last: group.at(-1) ?? '' });
      const options = group.map((move) => ({ label: move, value: move }));
      return row(select(idOf(`m${place}`), range, options));
    });
  }
  return spread(moves, BUTTONS_IN_A_ROW, least).map((group, place) =>
    group.length === 0
      ? row({ ...button('·', FILLER.id({ row: place })), disabled: true })
      : row(...group.map((move) => button(move, idOf(move), ButtonStyle.Success))),
  );
}

function moveRows(
  t: Translate,
  match: Match,
  moves: readonly string[],
  from: 'board' | 'exercise' | 'hint',
): Row[] {
  const control = from === 'hint' ? OTHELLO_CONTROLS.hintMove : OTHELLO_CONTROLS.move;
  const idOf = (move: string): string =>
    control.id({ match: match.id, version: match.version, move });
  return squareRows(t, moves, idOf, { least: from === 'board' ? STEADY_ROWS : 0 });
}

/** A hint pushes the board off a phone's screen, so it has the moves too. */
export function hintRows(t: Translate, match: Match, position: Position): Row[] {
  return moveRows(t, match, moveNames(position), 'hint');
}

function toolRow({ t, spoken }: Style, match: Match): Row {
  const { id, version } = match;
  const isAsked = awaitsUndoAnswer(match);
  const undo = {
    ...button(
      t(isAsked ? 'button.undo-asked' : 'button.undo'),
      OTHELLO_CONTROLS.undo.id({ match: id, version }),
    ),
    disabled: isAsked || match.moves.every((move) => move.by === null),
  };
  return row(
    ...skipButtons(t, match),
    ...toolButtons(t, match, undo),
    ...(spoken
      ? [button(t('othello.button.squares'), OTHELLO_CONTROLS.squares.id({ match: id }))]
      : []),
  );
}

/** Review, Analyse, Replay and Export. */
export function studyButtons(t: Translate, { id }: Match): APIButtonComponentWithCustomId[] {
  return (['review', 'analyse', 'replay', 'export'] as const).map((name) =>
    button(t(`coach.button.${name}`), OTHELLO_CONTROLS[name].id({ match: id })),
  );
}

function finishedRows(t: Translate, match: Match): Row[] {
  const again = [...offerButtons(t, match), ...stepButtons(t, match)];
  // A daily puzzle's moves are the answer that others are still looking for.
  const offered = studyButtons(t, match).slice(0, dailyDayOf(match) === null ? undefined : 2);
  const study = match.moves.length > 0 ? offered : [];
  // Four words in a row wrap on a phone.
  return [
    ...spread(again, 3),
    ...spread(study, 3),
    match.ending?.isFirstLoss ? [lessonsButton(t, match.game)] : [],
  ]
    .filter((buttons) => buttons.length > 0)
    .map((buttons) => row(...buttons));
}

/** The moves from which a member last chose. */
function lastChoice({ moves, seats }: Match, { plies }: OthelloState): string[] {
  const last = moves.findLastIndex(({ seat }) => seats[seat].kind !== 'computer');
  const ply = last < 0 ? undefined : plies.at(last - moves.length);
  return ply ? moveNames(ply.before) : [];
}

export function othelloControls(style: Style, match: Match, state: OthelloState): Row[] {
  if (match.ending !== null) return finishedRows(style.t, match);
  // While the computer thinks, the buttons stay where they were, so that nothing moves under a finger.
  const isThinking = isComputerToMove(match);
  const moves = isThinking ? lastChoice(match, state) : moveNames(state.position);
  // An exercise is soon over, and on a phone its words need the room.
  const from = state.goal ? 'exercise' : 'board';
  // One tap a move comes first. The tools are also commands.
  const rows = [...moveRows(style.t, match, moves, from), toolRow(style, match)].slice(
    0,
    MOST_ROWS,
  );
  return isThinking ? disabled(rows) : rows;
}
