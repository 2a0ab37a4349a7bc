import type { Game } from '../core/game.js';
import { DAY, MINUTE } from '../core/time.js';
import { seatOf, type Match, type Player, type Terms } from './match.js';

/** A longer pause than this, across midnight, and the member has come for the new day's puzzle. */
const SAME_SITTING = 30 * MINUTE;

/** The member takes the side that is to move. */
export function soloTerms<Setup>(game: Game<Setup>, setup: Setup, memberId: string): Terms<Setup> {
  const member: Player = { kind: 'member', id: memberId };
  const computer: Player = { kind: 'computer' };
  return {
    setup,
    seats: game.turn(game.start(setup)) === 0 ? [member, computer] : [computer, member],
    hostId: memberId,
    timeLimit: { kind: 'idle', ms: DAY },
    day: null,
  };
}

/** Whether yesterday's attempt goes on, because midnight only interrupted it. */
export function outlastsMidnight({ ending, movedAt }: Match, now: number): boolean {
  return ending === null && now - movedAt < SAME_SITTING;
}

export function isSolved(match: Match): boolean {
  return match.hostId !== null && match.ending?.winner === seatOf(match, match.hostId);
}
