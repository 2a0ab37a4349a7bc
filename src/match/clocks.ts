// A player's time runs only once Discord has accepted the board that shows their turn. A whole-game
// clock always waits for that. A limit on one move is held only if the board fails, which saves a write.
// The running clock is read off the deadline, so whatever moves the deadline gives that time back.

import type { Seat } from '../core/game.js';
import { HOUR, MINUTE, SECOND } from '../core/time.js';
import { isComputerToMove, type Match, type TimeLimit } from './match.js';
import { rulesOf } from './modes.js';

export const GAME_MINUTES = { min: 3, max: 120 } as const;

/** How long a move may be on its way to us and still be answered. */
export const TRANSIT_MS = 3 * SECOND;

/** Between tries at a board that fails. It grows with the time waited, to spare Discord. */
const RETRY = { least: 5 * SECOND, share: 1 / 8, most: HOUR };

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

/** Whether it is a member's turn, and one that they would lose by letting pass. */
export function isTimed(match: Match): boolean {
  const isTheirs = match.turn !== null && !isComputerToMove(match) && !match.locked;
  return isTheirs && rulesOf(match).closesAt === 'limit';
}

export const isHeld = (match: Match): boolean => isTimed(match) && match.unseenFor !== undefined;

export function awaitsBoard(match: Match): boolean {
  return isHeld(match) || (isTimed(match) && match.clocks?.isRunning === false);
}

/** Gives the mover back this turn's time. The deadline becomes that of the next try at the board. */
export function holdClock<Setup>(match: Match<Setup>, now: number, waited = 0): Match<Setup> {
  const pause = Math.min(RETRY.most, Math.max(RETRY.least, Math.round(waited * RETRY.share)));
  const clocks = match.clocks && { clocks: { ...match.clocks, isRunning: false } };
  return { ...match, ...clocks, unseenFor: waited + pause, deadline: now + pause };
}

/** When the move is due, or will be if the board is shown when we next expect it to be. */
export function dueAt(match: Match): number | null {
  return (
    match.deadline && match.deadline + (isHeld(match) ? allowanceOf(match, match.turn ?? 0) : 0)
  );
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
