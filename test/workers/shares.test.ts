import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { DAY } from '../../src/core/time.js';
import { createShares } from '../../src/workers/shares.js';

describe("a member's share", () => {
  it('holds two jobs at once', () => {
    const shares = createShares(() => 0);
    const done = unwrap(shares.take('ann', 1));
    shares.take('ann', 1);
    expect(shares.take('ann', 1)).toEqual({ ok: false, problem: { code: 'at-work' } });
    expect(shares.take('bob', 1).ok).toBe(true);
    done();
    expect(shares.take('ann', 1).ok).toBe(true);
  });

  it('runs out after a minute of work, and has room again when it said it would', () => {
    let now = 0;
    const shares = createShares(() => now);
    unwrap(shares.take('ann', 60_000))();
    expect(shares.take('ann', 7000)).toEqual({
      ok: false,
      problem: { code: 'used-up', waitMs: 35_000 },
    });
    now = 34_999;
    expect(shares.take('ann', 7000).ok).toBe(false);
    now = 35_000;
    expect(shares.take('ann', 7000).ok).toBe(true);
  });

  it('is no smaller after the clock is set back', () => {
    let now = 10 * DAY;
    const shares = createShares(() => now);
    unwrap(shares.take('ann', 30_000))();
    now = DAY;
    unwrap(shares.take('ann', 30_000))();
    now += 5000;
    expect(shares.take('ann', 1000).ok).toBe(true);
  });
});
