import { DAY, HOUR } from '../core/time.js';
import { isHeld } from './clocks.js';
import { memberAt, type Match, type Terms } from './match.js';

/** Whether the clock is so long that the players will not be watching the board. */
export function isSlow({ timeLimit }: Terms): boolean {
  return timeLimit.kind === 'clock' && timeLimit.gameMs === undefined && timeLimit.ms >= HOUR;
}

/** How long before the deadline the member to move is reminded. Null if nobody is. */
export function reminderLead(match: Match): number | null {
  const isTicking =
    match.turn !== null && memberAt(match, match.turn) !== null && !match.locked && !isHeld(match);
  return isTicking && isSlow(match) ? Math.min(match.timeLimit.ms / 4, DAY) : null;
}
