import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { createShares } from '../../src/workers/shares.js';

describe("a member's share", () => {
  it('holds two jobs at once', () => {
    const shares = createShares();
    const done = unwrap(shares.take('ann', 1, 0));
    shares.take('ann', 1, 0);
    expect(shares.take('ann', 1, 0)).toEqual({ ok: false, problem: { code: 'at-work' } });
    expect(shares.take('bob', 1, 0).ok).toBe(true);
    done();
    expect(shares.take('ann', 1, 0).ok).toBe(true);
  });

  it('runs out after a minute of work, and has room again when it said it would', () => {
    const shares = createShares();
    unwrap(shares.take('ann', 60_000, 0))();
    const problem = { code: 'used-up', waitMs: 35_000 };
    expect(shares.take('ann', 7000, 0)).toEqual({ ok: false, problem });
    expect(shares.take('ann', 7000, 34_999).ok).toBe(false);
    expect(shares.take('ann', 7000, 35_000).ok).toBe(true);
  });
});
