import type { APIButtonComponentWithCustomId } from 'discord.js';
import {
  button,
  defineControl,
  disabled,
  spread,
} from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import { othello, type OthelloState } from '../../../src/games/othello/game.js';
import { legalMoves, type Position } from '../../../src/games/othello/rules.js';
import { formatSquare, type Square } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { dailyDayOf, pollOf } from '../../../src/match/modes.js';
import { awaitsUndoAnswer } from '../../../src/match/once.js';
import { controlsOf, offerButtons, toolButtons } from '../../shared/board/controls.js';
import { stepButtons } from '../../shared/duel/strength.js';
import { lessonsButton } from '../../shared/practice/controls.js';
import { voteAgainButtons } from '../../shared/vote/words.js';
import { skipButtons } from '../practice/controls.js';
import { COMPACT, GRID, squareRows, type Layout } from './square-rows.js';

export const OTHELLO_CONTROLS = {
  ...controlsOf(othello),
  analyse: defineControl('othello-analyse-match', 'match'),
  replay: defineControl('othello-replay', 'match'),
  export: defineControl('othello-export', 'match'),
  squares: defineControl('othello-squares', 'match'),
};

/** Alphabetical, which is how the eye looks for a name in a list. */
export function moveNames(position: Position): string[] {
  return legalMoves(position).map(formatSquare).sort();
}

/** A hint pushes the board off a phone's screen, so it has the moves too. */
export function hintRows(t: Translate, { id, version }: Match, position: Position): Row[] {
  const idOf = (move: string): string => OTHELLO_CONTROLS.hintMove.id({ match: id, version, move });
  return squareRows(t, legalMoves(position), idOf, COMPACT);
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
  const again = [
    ...voteAgainButtons(t, match),
    ...offerButtons(t, match),
    ...stepButtons(t, match),
  ];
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
function lastChoice({ moves, seats }: Match, { plies }: OthelloState): Square[] {
  const last = moves.findLastIndex(({ seat }) => seats[seat].kind !== 'computer');
  const ply = last < 0 ? undefined : plies.at(last - moves.length);
  return ply ? legalMoves(ply.before) : [];
}

function layoutOf({ spoken }: Style, { goal }: OthelloState): Layout {
  if (spoken) return COMPACT;
  // An exercise is soon over, and on a phone its words need the room.
  return goal ? { ...GRID, leastRows: 2 } : GRID;
}

export function othelloControls(style: Style, match: Match, state: OthelloState): Row[] {
  if (match.ending !== null) return finishedRows(style.t, match);
  // While the computer thinks, the buttons stay where they were, so that nothing moves under a finger.
  const isThinking = isComputerToMove(match);
  const squares = isThinking ? lastChoice(match, state) : legalMoves(state.position);
  const control = OTHELLO_CONTROLS[pollOf(match) ? 'vote' : 'move'];
  const idOf = (move: string): string =>
    control.id({ match: match.id, version: match.version, move });
  const rows = [
    ...squareRows(style.t, squares, idOf, layoutOf(style, state)),
    toolRow(style, match),
  ].filter(({ components }) => components.length > 0);
  return isThinking ? disabled(rows) : rows;
}
