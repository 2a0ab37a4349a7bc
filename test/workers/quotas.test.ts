import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { DAY } from '../../src/core/time.js';
import { createQuotas } from '../../src/workers/quotas.js';

describe("a member's share", () => {
  it('holds two jobs at once', () => {
    const quotas = createQuotas(() => 0);
    const done = unwrap(quotas.take('ann', 1));
    quotas.take('ann', 1);
    expect(quotas.take('ann', 1)).toEqual({ ok: false, problem: { code: 'at-work' } });
    expect(quotas.take('bob', 1).ok).toBe(true);
    done();
    expect(quotas.take('ann', 1).ok).toBe(true);
  });

  it('runs out after a minute of work, and has room again when it said it would', () => {
    let now = 0;
    const quotas = createQuotas(() => now);
    unwrap(quotas.take('ann', 60_000))();
    expect(quotas.take('ann', 7000)).toEqual({
      ok: false,
      problem: { code: 'used-up', waitMs: 35_000 },
    });
    now = 34_999;
    expect(quotas.take('ann', 7000).ok).toBe(false);
    now = 35_000;
    expect(quotas.take('ann', 7000).ok).toBe(true);
  });

  it('is no smaller after the clock is set back', () => {
    let now = 10 * DAY;
    const quotas = createQuotas(() => now);
    unwrap(quotas.take('ann', 30_000))();
    now = DAY;
    unwrap(quotas.take('ann', 30_000))();
    now += 5000;
    expect(quotas.take('ann', 1000).ok).toBe(true);
  });
});
