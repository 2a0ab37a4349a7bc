import { describe, expect, test } from 'vitest';
import { drawSpread, drawRatingGraph, drawStats } from '../../src/render/stats.js';
import { THEME } from '../../src/render/theme.js';
import { decode } from '../support/pixels.js';

const ratingsOf = (count: number, change: number) =>
  Array.from({ length: count }, (_, game) => ({
    at: Date.UTC(2026, 0, 1, game),
    rating: 1500 + (change * game) / count,
  }));

describe('the rating graph', () => {
  const upperHalf = { x: 0, y: 0, width: 400, height: 100 };

  test.each([2, 30, 5000])(
    'of %i points ends high after gains, low after losses',
    async (count) => {
      const rising = await decode(drawRatingGraph(ratingsOf(count, 400)));
      const falling = await decode(drawRatingGraph(ratingsOf(count, -400)));
      expect(rising.count(THEME.accent, upperHalf)).toBeGreaterThan(200);
      expect(falling.count(THEME.accent, upperHalf)).toBe(0);
      expect(falling.count(THEME.accent)).toBeGreaterThan(200);
    },
  );

  test('shows a single point, and refuses none', async () => {
    const picture = await decode(drawRatingGraph(ratingsOf(1, 0)));
    expect(picture.count(THEME.accent)).toBeGreaterThan(200);
    expect(() => drawRatingGraph([])).toThrow('no rating');
  });

  test('takes its points in any order', () => {
    const points = ratingsOf(9, 80);
    expect(drawRatingGraph(points.toReversed()).equals(drawRatingGraph(points))).toBe(true);
  });
});

test('the spread lights its longest bar, and none of no games', async () => {
  const lit = async (counts: number[], y: number) =>
    (await decode(drawSpread(counts))).count(THEME.felt, { x: 0, y, width: 400, height: 26 });
  expect(await lit([5, 20], 12)).toBe(0);
  expect(await lit([5, 20], 38)).toBeGreaterThan(20_000);
  expect(await lit([0, 0], 12)).toBe(0);
});

test('the stats picture holds whichever charts exist', async () => {
  const [ratings, spread] = [ratingsOf(5, 50), [0, 2, 1]];
  expect(drawStats({ ratings, spread: [0, 0] })?.equals(drawRatingGraph(ratings))).toBe(true);
  expect(drawStats({ ratings: [], spread })?.equals(drawSpread(spread))).toBe(true);
  expect(drawStats({ ratings: [], spread: [] })).toBeNull();
  const both = await decode(drawStats({ ratings, spread })!);
  expect(both.count(THEME.accent, { x: 0, y: 0, width: 400, height: 165 })).toBeGreaterThan(200);
  expect(both.count(THEME.felt, { x: 0, y: 175, width: 400, height: 125 })).toBeGreaterThan(2000);
});
