// Which game a typed command is meant for, when a member has several.

import { ok } from '../core/result.js';
import { MINUTE } from '../core/time.js';
import { dayOf } from '../records/days.js';
import { outlastsMidnight } from './daily.js';
import type { Step } from './lifecycle.js';
import { isPlaying, isPrivate, membersOf, seatOf, type Match } from './match.js';

/** Longer than it takes to type a move. */
const TYPING_TIME = 2 * MINUTE;

const channelsOf = ({ used, place }: Match): readonly string[] =>
  used?.channelIds ?? [place.channelId];
const lastUseOf = ({ used, movedAt }: Match): number => Math.max(used?.at ?? 0, movedAt);

/** Notes that a private game was called up in this channel. Its board does not change. */
export function markUsed<Setup>(match: Match<Setup>, channelId: string, now: number): Step<Setup> {
  const channelIds = [...new Set([...channelsOf(match), channelId])];
  return ok({ ...match, used: { channelIds, at: now } });
}

/** False for a running daily that midnight has left behind. */
export function isStillOpen(match: Match, now: number): boolean {
  return match.day === null || match.day === dayOf(now) || outlastsMidnight(match, now);
}

/** Of a member's running games, the private one that they last used in this channel. */
export function privateGameIn<Running extends Match>(
  running: readonly Running[],
  channelId: string,
  now: number,
): Running | null {
  const here = running.filter(
    (it) => isPrivate(it) && isStillOpen(it, now) && channelsOf(it).includes(channelId),
  );
  return here.toSorted((a, b) => lastUseOf(b) - lastUseOf(a))[0] ?? null;
}

/** Whether someone or something else ended the member's game while they may have been typing. */
export function endedUnderThem(match: Match, memberId: string, now: number): boolean {
  const { ending, seats, moves } = match;
  const seat = seatOf(match, memberId);
  if (ending === null || seat === null || !isPlaying(match, memberId)) return false;
  if (now - ending.at > TYPING_TIME) return false;
  const isShared = seats[seat].kind === 'anyone' && membersOf(match).length > 1;
  switch (ending.reason) {
    case 'rules':
      return isShared && moves.at(-1)?.by !== memberId;
    case 'resigned':
      return isShared || ending.winner === seat;
    default:
      return ending.reason !== 'idle';
  }
}
