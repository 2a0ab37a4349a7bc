import type { Game, Seat } from '../../core/game.js';
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import {
  countDiscs,
  play,
  START,
  type Colour,
  type IllegalMove,
  type Ply,
  type Position,
} from './rules.js';
import { parseSquare } from './square.js';

export interface OthelloSetup {
  /** Moves made for the players before they sit down: an even opening, or a puzzle's history. */
  readonly opening: readonly string[];
  /** For a puzzle, the one move that wins. */
  readonly solution?: string;
}

export interface OthelloState {
  readonly position: Position;
  /** Every move from the standard start, the opening's included. */
  readonly plies: readonly Ply[];
}

export type OthelloProblem = IllegalMove | 'not-a-square';

export const colourAt = (seat: Seat): Colour => (seat === 0 ? 'black' : 'white');
export const seatOfColour = (colour: Colour): Seat => (colour === 'black' ? 0 : 1);

function playMove(state: OthelloState, move: string): Result<OthelloState, OthelloProblem> {
  const square = parseSquare(move);
  if (square === null) return fail('not-a-square');
  const ply = play(state.position, square);
  return ply.ok ? ok({ position: ply.value.after, plies: [...state.plies, ply.value] }) : ply;
}

export const othello: Game<OthelloSetup, OthelloState, OthelloProblem> = {
  name: 'othello',
  duels: true,
  start: ({ opening }) =>
    opening.reduce<OthelloState>((state, move) => unwrap(playMove(state, move)), {
      position: START,
      plies: [],
    }),
  play: playMove,
  turn: ({ position }) => (position.turn === null ? null : seatOfColour(position.turn)),
  winner({ position }) {
    const { black, white } = countDiscs(position.cells);
    return black === white ? null : seatOfColour(black > white ? 'black' : 'white');
  },
};
