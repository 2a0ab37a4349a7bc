import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { hint } from '../../../src/games/mastermind/hint.js';
import { reviewRow } from '../../../src/games/mastermind/review.js';
import { CLASSIC, randomCode } from '../../../src/games/mastermind/rules.js';
import { allCodes, exhaustive, fitting, groupsOf, rowsOf, variantOf } from './plain-solver.js';

test('a poor opening loses what the optimal search says', () => {
  const review = reviewRow(CLASSIC, rowsOf('gybw', ['rrrr']), 0);
  expect(review).toMatchObject({ before: 1296, after: 625, better: 'rrgy', exact: true });
  expect(review.lost).toBeGreaterThan(0.5);
  expect(reviewRow(CLASSIC, rowsOf('gybw', ['ddwb']), 0)).toMatchObject({ lost: 0, better: null });
});

test.each([variantOf(3, 4), variantOf(3, 5, false)])(
  'skill in %o is what trying everything gives',
  (variant) => {
    const plain = exhaustive(variant);
    const random = seededRandom(4);
    const draw = () => randomCode(variant, random);
    for (let game = 0; game < 30; game++) {
      const secret = draw();
      const guesses = [draw(), draw(), draw()].filter((guess) => guess !== secret);
      const rows = rowsOf(secret, [...guesses, secret]);
      for (const [index, { guess }] of rows.entries()) {
        const codes = fitting(variant, rows.slice(0, index));
        const review = reviewRow(variant, rows, index);
        const best = plain.total(codes);
        expect(review.lost).toBeCloseTo((plain.totalWith(codes, guess) - best) / codes.length, 9);
        expect(plain.totalWith(codes, review.better ?? guess)).toBe(best);
        expect(review.after).toBe(fitting(variant, rows.slice(0, index + 1)).length);
      }
    }
  },
);

test.each([CLASSIC, variantOf(4, 7)])('luck in %o averages to nothing', (variant) => {
  const groups = [['rrgg'], ...groupsOf(allCodes(variant), 'rrgg')];
  const lucks = groups.map(([secret]) => reviewRow(variant, rowsOf(secret!, ['rrgg']), 0).luck);
  expect(lucks.reduce((sum, luck, at) => sum + luck * groups[at]!.length, 0)).toBeCloseTo(0, 6);
  expect(lucks[0]).toBeGreaterThan(3);
});

test('a repeated guess wastes exactly one turn', () => {
  const review = reviewRow(CLASSIC, rowsOf('rbww', ['rrgg', 'rrgg']), 1);
  expect(review).toMatchObject({ before: 256, after: 256, possible: false, luck: 0 });
  expect(review.lost).toBeCloseTo(1, 9);
});

test('in a large game the hint loses nothing, and the figures are marked as estimates', () => {
  const variant = variantOf(5, 8);
  const { guess } = hint(variant, rowsOf('rbwwo', ['rrggy']));
  const rows = rowsOf('rbwwo', ['rrggy', guess, 'rrrrr']);
  expect(reviewRow(variant, rows, 1)).toMatchObject({ lost: 0, better: null, exact: false });
  expect(reviewRow(variant, rows, 2).lost).toBeGreaterThan(0.3);
});

test('on the last guess allowed, only a possible code is good', () => {
  const variant = { ...CLASSIC, guesses: 6 };
  const opening = ['rrrr', 'rrrg', 'rrrg', 'rrrg', 'rrrg'];
  expect(reviewRow(variant, rowsOf('rrrd', [...opening, 'rrrw']), 5).better).toBeNull();
  expect(reviewRow(variant, rowsOf('rrrd', [...opening, 'yybw']), 5).better).toBe('rrry');
});
