import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import type { Points } from '../../src/records/rating.js';
import { afterResult, NEWCOMER, stepOf } from '../../src/records/strength.js';

const after = (results: readonly Points[]) => results.reduce(afterResult, NEWCOMER);
const times = (count: number, points: Points) => Array.from({ length: count }, () => points);

describe('a member’s strength', () => {
  test('moves fast at first, and then by half a step', () => {
    expect(stepOf(after(times(6, 1)).strength)).toBe(12);
    const settled = { strength: 9, games: 30 };
    const results: Points[] = [1, 0.5, 0];
    expect(results.map((points) => afterResult(settled, points).strength)).toEqual([9.5, 9, 8.5]);
  });

  test('stays on the ladder', () => {
    const stepAfterWins = (wins: number) =>
      stepOf(after([...times(40, 0), ...times(wins, 1)]).strength);
    expect([0, 3, 4].map(stepAfterWins)).toEqual([1, 1, 2]);
    expect(after(times(40, 1))).toEqual({ strength: 20, games: 40 });
  });

  test.each([1.5, 4, 9, 15, 18])('gives a player of %d even games from the seventh', (own) => {
    const random = seededRandom(10 * own);
    const results: Points[] = [];
    while (results.length < 100) {
      // Each step scores about 73% against the one below.
      const chance = 1 / (1 + Math.exp(stepOf(after(results).strength) - own));
      results.push(random(1000) < 1000 * chance ? 1 : 0);
    }
    const wins = results.slice(6).filter((points) => points === 1).length;
    expect(Math.abs(wins / 94 - 0.5)).toBeLessThan(0.1);
  });
});
