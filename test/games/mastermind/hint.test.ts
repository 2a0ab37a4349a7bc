import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { bestGuess, hint, nextGuess } from '../../../src/games/mastermind/hint.js';
import { CLASSIC, randomCode, type Row } from '../../../src/games/mastermind/rules.js';
import { allCodes, fitting, groupsOf, rowsOf, variantOf } from './plain-solver.js';

describe('a hint', () => {
  test('opens the classic game with the proved best guess', () => {
    expect(hint(CLASSIC, [])).toEqual({
      codesLeft: 1296,
      contradiction: null,
      deduction: [],
      guess: 'rrgy',
      probe: null,
      exact: true,
      sampled: false,
    });
  });

  test.each([variantOf(4, 6), variantOf(5, 8), variantOf(4, 10, false)])(
    'counts the codes left exactly in %o',
    (variant) => {
      const random = seededRandom(2);
      const draw = () => randomCode(variant, random);
      const rows = rowsOf(draw(), [draw(), draw()]);
      expect(hint(variant, rows).codesLeft).toBe(fitting(variant, rows).length);
    },
  );

  test('names the first row that the last guess contradicted', () => {
    expect(hint(CLASSIC, rowsOf('rbww', ['yydd', 'rrgg', 'bbww'])).contradiction).toEqual({
      row: 1,
      guess: 'rrgg',
      pins: { black: 1, white: 0 },
      wouldGive: { black: 0, white: 0 },
    });
    expect(hint(CLASSIC, rowsOf('rbww', ['yydd', 'rrgg', 'rwbb'])).contradiction).toBeNull();
  });

  test('is the same for two secrets that gave the same pins, sampled or not', () => {
    const large = variantOf(6, 10);
    const first = hint(large, rowsOf('rgoopp', ['rrggyy']));
    hint(large, rowsOf('rgoopp', ['mmccpp']));
    expect(hint(large, rowsOf('cmgmrd', ['rrggyy']))).toEqual(first);
    expect(first).toMatchObject({ sampled: true, exact: false });

    const classic = hint(CLASSIC, rowsOf('rbww', ['rrgg']));
    hint(CLASSIC, rowsOf('rbww', ['ggrr']));
    expect(hint(CLASSIC, rowsOf('ydgb', ['rrgg']))).toEqual(classic);
  });

  test('offers a possible code for the last guess allowed', () => {
    const rows = rowsOf('rrrd', ['rrrr', 'rrrg', 'rrrg', 'rrrg', 'rrrg']);
    const possible = fitting(CLASSIC, rows);
    expect(possible).not.toContain(hint(CLASSIC, rows).guess);
    expect(possible).toContain(hint({ ...CLASSIC, guesses: 6 }, rows).guess);
  });

  test('refuses pins that no code gives, and a broken code', () => {
    const impossible = [{ guess: 'rrgg', pins: { black: 3, white: 1 } }];
    expect(() => hint(CLASSIC, impossible)).toThrow('No code gives');
    expect(() => hint(CLASSIC, rowsOf('rrgg', ['rrgg']))).toThrow('already broken');
  });
});

describe('the bot as code-breaker', () => {
  test('breaks all 1,296 classic codes within five guesses', () => {
    const turns: number[] = [];
    const walk = (codes: string[], played: string[]) => {
      const guess = nextGuess(CLASSIC, rowsOf(codes[0]!, played));
      if (codes.includes(guess)) turns.push(played.length + 1);
      for (const group of groupsOf(codes, guess)) walk(group, [...played, guess]);
    };
    walk(allCodes(CLASSIC), []);
    expect(turns).toHaveLength(1296);
    expect(Math.max(...turns)).toBe(5);
  });

  test.each([
    variantOf(3, 4),
    variantOf(4, 4, false),
    variantOf(4, 10, false),
    variantOf(5, 8),
    variantOf(6, 6, false),
    variantOf(6, 10),
  ])('wins %o with legal guesses, none of them twice', (variant) => {
    const secret = randomCode(variant, seededRandom(3));
    const rows: Row[] = [];
    while (rows.at(-1)?.guess !== secret && rows.length < 9) {
      rows.push(...rowsOf(secret, [nextGuess(variant, rows)]));
    }
    const guesses = rows.map(({ guess }) => guess);
    expect(guesses.at(-1)).toBe(secret);
    expect(new Set(guesses).size).toBe(guesses.length);
    const repeating = guesses.filter((guess) => !variant.repeats && /(.).*\1/.test(guess));
    expect(repeating).toEqual([]);
  });
});

test('never scolds a guess that it recommended', () => {
  const verdicts = ['rbww', 'ydgb', 'dddy', 'grgr', 'wybd', 'bbyg'].flatMap((secret) => {
    const guesses: string[] = [];
    while (guesses.at(-1) !== secret) guesses.push(bestGuess(CLASSIC, rowsOf(secret, guesses)));
    const open = rowsOf(secret, guesses.slice(0, -1));
    return open.map((_, own) => hint(CLASSIC, open, own).contradiction);
  });
  expect(new Set(verdicts)).toEqual(new Set([null, 'probe']));
});
