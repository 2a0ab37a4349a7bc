import type { Result } from './result.js';

/** Black and White in Othello; the code's breaker and its setter in Mastermind. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A game's rules. `Setup` is saved as JSON; `State` is only ever replayed from it. */
export interface Game<Setup = unknown, State = unknown, Problem = unknown> {
  readonly name: string;
  /** Whether a game between two members is a contest that nobody else may cut short. */
  readonly duels: boolean;
  start(setup: Setup): State;
  play(state: State, move: string): Result<State, Problem>;
  /** Null once the game is over. */
  turn(state: State): Seat | null;
  /** Asked only once the game is over. Null is a draw. */
  winner(state: State): Seat | null;
}
