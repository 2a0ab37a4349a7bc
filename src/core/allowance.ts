import { LRUCache } from 'lru-cache';
import { SECOND, type Clock } from './time.js';

export interface Rate {
  /** How much may be spent at once. */
  readonly burst: number;
  /** How much may follow for ever. */
  readonly perSecond: number;
}

/** A token bucket for each member. */
export interface Allowance {
  /** Spends `cost` and gives 0, or else gives the milliseconds until it can be spent. */
  spend(memberId: string, cost?: number): number;
  refund(memberId: string, amount: number): void;
}

export function createAllowance({ burst, perSecond }: Rate, now: Clock): Allowance {
  // Few need keeping: a balance is soon whole again, and a heavy spender is always among the newest.
  const balances = new LRUCache<string, { left: number; at: number }>({ max: 5000 });

  function leftFor(memberId: string): number {
    const { left = burst, at = 0 } = balances.get(memberId) ?? {};
    // A clock that is set back takes nothing away.
    return Math.min(burst, left + (Math.max(0, now() - at) * perSecond) / SECOND);
  }

  return {
    spend(memberId, cost = 1) {
      const left = leftFor(memberId);
      const waitMs = Math.max(0, Math.round(((cost - left) / perSecond) * SECOND));
      balances.set(memberId, { left: waitMs === 0 ? left - cost : left, at: now() });
      return waitMs;
    },
    refund(memberId, amount) {
      balances.set(memberId, { left: leftFor(memberId) + amount, at: now() });
    },
  };
}
