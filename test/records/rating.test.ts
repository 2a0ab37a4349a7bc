import { expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { afterIdling, rate, UNRATED } from '../../src/records/rating.js';

test('reproduces the worked example in Glickman’s Glicko-2 paper', () => {
  const player = (rating: number, deviation: number) => ({ rating, deviation, volatility: 0.06 });
  const next = rate(player(1500, 200), [
    { opponent: player(1400, 30), points: 1 },
    { opponent: player(1550, 100), points: 0 },
    { opponent: player(1700, 300), points: 0 },
  ]);
  // The paper rounds as it goes, which moves its last digit.
  expect(next.rating).toBeCloseTo(1464.06, 1);
  expect(next.deviation).toBeCloseTo(151.52, 1);
  expect(next.volatility).toBeCloseTo(0.05999, 4);
});

test('idle weeks widen the deviation, but never past a newcomer’s', () => {
  const regular = { rating: 1700, deviation: 50, volatility: 0.06 };
  expect(afterIdling(regular, 6 * DAY)).toEqual(regular);
  // An empty rating period, by the library, is the independent check.
  expect(afterIdling(regular, 7 * DAY).deviation).toBeCloseTo(rate(regular, []).deviation, 6);
  expect(afterIdling(regular, 100_000 * DAY)).toEqual({ ...regular, deviation: UNRATED.deviation });
});
