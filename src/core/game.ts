import type { Result } from './result.js';

/** One of a game's two sides, such as Black or White. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A game's rules. `Setup` is saved as JSON; `State` is only ever replayed from it. */
export interface Game<Setup = unknown, State = unknown, Problem = unknown> {
  readonly name: string;
  /** Set where a guest has no terms to weigh, so that their first move accepts a challenge. */
  readonly isAcceptedByMove?: true;
  start(setup: Setup): State;
  play(state: State, move: string): Result<State, Problem>;
  /** For a game that a channel can vote on. */
  legalMoves?(state: State): string[];
  /** Null once the game is over. */
  turn(state: State): Seat | null;
  /** Asked only once the game is over. Null is a draw. */
  winner(state: State): Seat | null;
}

/** Of things that each serve one game, the one for this game. */
export function forGame<Part extends { readonly game: Game }>(
  parts: readonly Part[],
  name: string,
): Part {
  const found = parts.find(({ game }) => game.name === name);
  if (found === undefined) throw new Error(`There is no game called ${name}`);
  return found;
}
