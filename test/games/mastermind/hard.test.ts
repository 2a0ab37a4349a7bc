import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { mastermind } from '../../../src/games/mastermind/game.js';
import { bestGuess } from '../../../src/games/mastermind/hint.js';
import { reviewRow } from '../../../src/games/mastermind/review.js';
import { CLASSIC, randomCode, type Row } from '../../../src/games/mastermind/rules.js';
import { analyse } from '../../../src/games/mastermind/solver/analysis.js';
import { allCodes, exhaustive, fitting, rowsOf, variantOf } from './plain-solver.js';

const HARD = { ...CLASSIC, hard: true };

test('hard mode takes exactly the codes that fit the pins', () => {
  const state = { variant: HARD, secret: 'rbww', rows: rowsOf('rbww', ['yydd', 'rrgg']) };
  const taken = allCodes(HARD).filter((code) => mastermind.play(state, code).ok);
  expect(taken).toEqual(fitting(HARD, state.rows));
  expect(mastermind.play(state, 'bbww')).toMatchObject({
    problem: { code: 'contradicts', row: 1, guess: 'rrgg', wouldGive: { black: 0, white: 0 } },
  });
});

test('the classic game takes 5,660 guesses in all in hard mode', () => {
  const analysis = analyse(HARD, []);
  const groups = analysis.after(analysis.best().guess);
  expect(groups.reduce((sum, { total }) => sum + total, 1296)).toBe(5660);
});

test.each([variantOf(3, 5), variantOf(3, 6, false)])(
  'hints and reviews in hard mode agree with a plain search of %o',
  (size) => {
    const variant = { ...size, hard: true };
    const { total, totalWith } = exhaustive(variant);
    const random = seededRandom(4);
    for (let game = 0; game < 8; game++) {
      const secret = randomCode(variant, random);
      for (const rows: Row[] = []; rows.at(-1)?.guess !== secret;) {
        const codes = fitting(variant, rows);
        // The ordinary search, whose proofs must not be mixed up with these.
        bestGuess(size, rows);
        const best = bestGuess(variant, rows);
        expect(codes).toContain(best);
        expect(totalWith(codes, best)).toBe(total(codes));
        const guess = codes[random(codes.length)]!;
        rows.push(...rowsOf(secret, [guess]));
        expect(reviewRow(variant, rows, rows.length - 1).lost).toBeCloseTo(
          (totalWith(codes, guess) - total(codes)) / codes.length,
        );
      }
    }
  },
);

test.each([
  [CLASSIC, rowsOf('rrry', ['rrrg'])],
  [variantOf(4, 10), rowsOf('rrrm', ['rrrg', 'rrry'])],
])('where a probe is best in %o, a hint in hard mode gives a possible code', (variant, rows) => {
  const codes = fitting(variant, rows);
  expect(codes).not.toContain(bestGuess(variant, rows));
  expect(codes).toContain(bestGuess({ ...variant, hard: true }, rows));
});
