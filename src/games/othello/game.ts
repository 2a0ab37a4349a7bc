import type { Game, Seat } from '../../core/game.js';
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { parseObf } from './engine/obf.js';
import {
  countDiscs,
  play,
  positionOf,
  START,
  type Colour,
  type IllegalMove,
  type Ply,
  type Position,
} from './rules.js';
import { parseSquare } from './square.js';

export interface OthelloSetup {
  /** In OBF, if it is not the standard start. */
  readonly position?: string;
  /** Moves made for the players before they sit down: an even opening, or a puzzle's history. */
  readonly opening: readonly string[];
  /** The host gave the position or the opening. */
  readonly isChosen?: true;
  /** Whose corners `position` holds, if it is a handicap. */
  readonly handicap?: { readonly colour: Colour; readonly corners: number };
  /** For a puzzle, the one move that wins. */
  readonly solution?: string;
}

export interface OthelloState {
  readonly position: Position;
  /** Every move from the game's origin, the opening's included. */
  readonly plies: readonly Ply[];
}

export type OthelloProblem = IllegalMove | 'not-a-square';

export const colourAt = (seat: Seat): Colour => (seat === 0 ? 'black' : 'white');
export const seatOfColour = (colour: Colour): Seat => (colour === 'black' ? 0 : 1);

/** The position before the first move, the opening's included. */
export function originOf({ position }: OthelloSetup): Position {
  if (position === undefined) return START;
  const { cells, colour } = unwrap(parseObf(position));
  return positionOf(cells, colour);
}

function playMove(state: OthelloState, move: string): Result<OthelloState, OthelloProblem> {
  const square = parseSquare(move);
  if (square === null) return fail('not-a-square');
  const ply = play(state.position, square);
  return ply.ok ? ok({ position: ply.value.after, plies: [...state.plies, ply.value] }) : ply;
}

export const othello: Game<OthelloSetup, OthelloState, OthelloProblem> = {
  name: 'othello',
  duels: true,
  start: (setup) =>
    setup.opening.reduce<OthelloState>((state, move) => unwrap(playMove(state, move)), {
      position: originOf(setup),
      plies: [],
    }),
  play: playMove,
  turn: ({ position }) => (position.turn === null ? null : seatOfColour(position.turn)),
  winner({ position }) {
    const { black, white } = countDiscs(position.cells);
    return black === white ? null : seatOfColour(black > white ? 'black' : 'white');
  },
};
