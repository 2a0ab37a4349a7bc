// Whole-game clocks. The running one is read off the match's deadline, so that whatever moves the
// deadline, as our downtime does, gives that time back.

import type { Seat } from '../core/game.js';
import { MINUTE, SECOND } from '../core/time.js';
import type { Match, TimeLimit } from './match.js';

export const GAME_MINUTES = { min: 3, max: 120 } as const;

/** How long a move may be on its way to us and still be answered. */
export const TRANSIT_MS = 3 * SECOND;

/** Added to the deadline until the board is shown, so that one that never is cannot last for ever. */
export const SHOWING_PATIENCE = 10 * MINUTE;

/** Minutes for each move and for the whole game, with 0 for no such limit. */
export type ClockChoices = Readonly<{ clock: number; time: number }>;

export function clockLimitOf({ clock, time }: ClockChoices): TimeLimit | null {
  if (time === 0) return clock === 0 ? null : { kind: 'clock', ms: clock * MINUTE };
  return { kind: 'clock', ms: Math.min(clock || time, time) * MINUTE, gameMs: time * MINUTE };
}

export function clockChoicesOf({ kind, ms, gameMs = 0 }: TimeLimit): ClockChoices {
  return { clock: kind === 'clock' && ms !== gameMs ? ms / MINUTE : 0, time: gameMs / MINUTE };
}

/** How long this seat may take over its next move. */
export function allowanceOf({ timeLimit, clocks }: Match, seat: Seat): number {
  return Math.min(timeLimit.ms, clocks?.left[seat] ?? Infinity);
}

export function awaitsBoard({ clocks, turn, seats, locked }: Match): boolean {
  return clocks?.isRunning === false && turn !== null && seats[turn].kind !== 'computer' && !locked;
}

/** When the move is due. Until the board is shown, the soonest that it can be. */
export function dueAt(match: Match): number | null {
  return match.deadline && match.deadline - (awaitsBoard(match) ? SHOWING_PATIENCE : 0);
}

/** Stops the running clock, and charges its player for the time until then. */
export function stopClock<Setup>(match: Match<Setup>, at: number): Match<Setup> {
  const { clocks, turn, deadline } = match;
  if (!clocks?.isRunning || turn === null || deadline === null) return match;
  const spent = Math.max(0, allowanceOf(match, turn) - Math.max(0, deadline - at));
  const left = clocks.left.map((ms, seat) => (seat === turn ? ms - spent : ms));
  return { ...match, clocks: { left, isRunning: false } };
}

/** Discord's stamp, as far as our own clock lets us believe it. */
export function timeOfSending(stamp: number, now: number): number {
  return Math.min(now, Math.max(stamp, now - TRANSIT_MS));
}
