import { LRUCache } from 'lru-cache';
import { fail, ok, type Result } from '../core/result.js';
import { MINUTE } from '../core/time.js';

/** Each member may ask for a minute of the workers' time, which comes back over five. */
const ALLOWANCE_MS = MINUTE;
const RECOVERY_MS = 5 * MINUTE;
const MOST_AT_ONCE = 2;

export type ShareProblem =
  | { readonly code: 'at-work' }
  | { readonly code: 'used-up'; readonly waitMs: number };

export interface Shares {
  /** Books work of about `costMs`, and gives the function to call once it is done. */
  take(memberId: string, costMs: number, now: number): Result<() => void, ShareProblem>;
}

export function createShares(): Shares {
  const accounts = new LRUCache<string, { running: number; wholeAt: number }>({ max: 10_000 });
  return {
    take(memberId, costMs, now) {
      const account = accounts.get(memberId) ?? { running: 0, wholeAt: now };
      if (account.running >= MOST_AT_ONCE) return fail({ code: 'at-work' });
      const wholeAt = Math.max(account.wholeAt, now) + (costMs * RECOVERY_MS) / ALLOWANCE_MS;
      const waitMs = wholeAt - now - RECOVERY_MS;
      if (waitMs > 0) return fail({ code: 'used-up', waitMs });

      account.wholeAt = wholeAt;
      account.running += 1;
      accounts.set(memberId, account);
      return ok(() => void (account.running -= 1));
    },
  };
}
