import { createAllowance, type Rate } from '../core/allowance.js';
import { fail, ok, type Result } from '../core/result.js';
import { MINUTE, SECOND, type Clock } from '../core/time.js';

/** Each member may ask for a minute of the workers' time, which comes back over five. */
const WORKER_TIME: Rate = { burst: MINUTE, perSecond: SECOND / 5 };
const MOST_AT_ONCE = 2;

export type QuotaProblem =
  | { readonly code: 'at-work' }
  | { readonly code: 'used-up'; readonly waitMs: number };

export interface Quotas {
  /** Books work of about `costMs`, and gives the function to call once it is done. */
  take(memberId: string, costMs: number): Result<() => void, QuotaProblem>;
}

export function createQuotas(now: Clock): Quotas {
  const allowance = createAllowance(WORKER_TIME, now);
  const atWork: string[] = [];
  return {
    take(memberId, costMs) {
      if (atWork.filter((id) => id === memberId).length >= MOST_AT_ONCE)
        return fail({ code: 'at-work' });
      const waitMs = allowance.spend(memberId, costMs);
      if (waitMs > 0) return fail({ code: 'used-up', waitMs });
      atWork.push(memberId);
      return ok(() => void atWork.splice(atWork.indexOf(memberId), 1));
    },
  };
}
