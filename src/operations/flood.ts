import { LRUCache } from 'lru-cache';
import { SECOND, type Clock } from '../core/time.js';
import type { MatchService } from '../match/service.js';

export interface Rate {
  /** How many requests may come at once. */
  readonly burst: number;
  /** How many may follow for ever. */
  readonly perSecond: number;
}

/** Each tap waits for Discord to answer the last, so a person who is playing stays far below this. */
export const FLOOD_RATE: Rate = { burst: 60, perSecond: 3 };

export interface Allowance {
  /** Spends one request and gives 0, or else gives the milliseconds until one can be spent. */
  spend(memberId: string): number;
  refund(memberId: string, requests: number): void;
}

export function createAllowance({ burst, perSecond }: Rate, now: Clock): Allowance {
  // Few need keeping: a balance is whole again in seconds, and a flooder is always among the newest.
  const balances = new LRUCache<string, { left: number; at: number }>({ max: 5000 });

  function leftFor(memberId: string): number {
    const { left = burst, at = 0 } = balances.get(memberId) ?? {};
    return Math.min(burst, left + (Math.max(0, now() - at) * perSecond) / SECOND);
  }

  return {
    spend(memberId) {
      const left = leftFor(memberId);
      balances.set(memberId, { left: left >= 1 ? left - 1 : left, at: now() });
      return left >= 1 ? 0 : ((1 - left) / perSecond) * SECOND;
    },
    refund(memberId, requests) {
      balances.set(memberId, { left: leftFor(memberId) + requests, at: now() });
    },
  };
}

/** Ends the handling of a request that was let through in case it was a move, and was not one. */
export class NotAMove extends Error {}

/** Calls `onMove` for each move that is saved in a running match. */
export function noticingMoves(matches: MatchService, onMove: () => void): MatchService {
  return {
    ...matches,
    async change(match, step) {
      const changed = await matches.change(match, step);
      if (changed.ok && changed.value.moves.length > match.moves.length) onMove();
      return changed;
    },
  };
}

/** For a member who is flooding: a running match takes their move, and all else throws `NotAMove`. */
export function movesOnly(matches: MatchService): MatchService {
  return {
    ...matches,
    async daily(game, memberId, day) {
      const match = await matches.daily(game, memberId, day);
      if (match?.ending) throw new NotAMove();
      return match;
    },
    open: () => Promise.reject(new NotAMove()),
    async change(match, step) {
      const changed = await matches.change(match, step);
      if (!changed.ok) throw new NotAMove();
      return changed;
    },
  };
}
