import type { Game, Seat } from '../../core/game.js';
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { parseObf } from './engine/obf.js';
import {
  goalAfter,
  solutionsOf,
  type Answers,
  type Goal,
  type Solutions,
} from './practice/exercise.js';
import {
  countDiscs,
  legalMoves,
  opposite,
  play,
  positionOf,
  START,
  type Colour,
  type IllegalMove,
  type Ply,
  type Position,
} from './rules.js';
import { formatSquare, parseSquare } from './square.js';

export interface OthelloSetup {
  /** In OBF, if it is not the standard start. */
  readonly position?: string;
  /** Moves made for the players before they sit down: an even opening, or a puzzle's history. */
  readonly opening: readonly string[];
  /** The host gave the position or the opening. */
  readonly isChosen?: true;
  /** Whose corners `position` holds, if it is a handicap. */
  readonly handicap?: { readonly colour: Colour; readonly corners: number };
  /** For a daily puzzle, the one move that wins. */
  readonly solution?: string;
  /** For an exercise, which ends as soon as it is solved or missed. */
  readonly answers?: Answers;
  /** In place of `answers`, where play goes on after each good move. */
  readonly solutions?: Solutions;
}

export interface OthelloState {
  readonly position: Position;
  /** Every move from the game's origin, the opening's included. */
  readonly plies: readonly Ply[];
  readonly goal?: Goal;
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
  if (!ply.ok) return ply;
  const next = { position: ply.value.after, plies: [...state.plies, ply.value] };
  return ok(state.goal ? { ...next, goal: goalAfter(state.goal, square) } : next);
}

function start(setup: OthelloSetup): OthelloState {
  const state = setup.opening.reduce<OthelloState>((it, move) => unwrap(playMove(it, move)), {
    position: originOf(setup),
    plies: [],
  });
  const solver = state.position.turn;
  const solutions = setup.answers ? solutionsOf(setup.answers) : setup.solutions;
  if (solutions === undefined || solver === null) return state;
  return { ...state, goal: { solver, solutions, outcome: null } };
}

export const othello: Game<OthelloSetup, OthelloState, OthelloProblem> = {
  name: 'othello',
  start,
  play: playMove,
  legalMoves: ({ position }) => legalMoves(position).map(formatSquare),
  turn: ({ position, goal }) =>
    position.turn === null || goal?.outcome ? null : seatOfColour(position.turn),
  winner({ position, goal }) {
    if (goal) return seatOfColour(goal.outcome === 'solved' ? goal.solver : opposite(goal.solver));
    const { black, white } = countDiscs(position.cells);
    return black === white ? null : seatOfColour(black > white ? 'black' : 'white');
  },
};
