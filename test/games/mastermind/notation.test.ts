import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEmoji, parseCode } from '../../../src/games/mastermind/notation.js';
import { CLASSIC, PEGS } from '../../../src/games/mastermind/rules.js';

test.each([
  'rrgd',
  ' R r,G ; d ',
  'r-r-g-d',
  '`rrgd`',
  'red red green dark',
  'Red, red, green, BLACK.',
  'redredgreenblack',
  '🔴🔴🟢⚫️',
  '🟥 🟥 🟩 ⬛',
  ':red_circle::red_square: :green_circle: :black_large_square:',
  'ｒｒｇｄ',
  'r\u200Brgd',
  'rouge rojo vert 黒',
])('%j is rrgd', (text) => {
  expect(parseCode(text, CLASSIC)).toEqual({ ok: true, value: 'rrgd' });
});

test.each([
  ['rrgx', { code: 'unknown-colour', text: 'x' }],
  ['rrgo', { code: 'unknown-colour', text: 'o' }],
  ['red red green pink', { code: 'unknown-colour', text: 'pink' }],
  ['1234', { code: 'unknown-colour', text: '1' }],
  ['', { code: 'wrong-length', length: 0 }],
  ['red', { code: 'wrong-length', length: 1 }],
  ['rrggb', { code: 'wrong-length', length: 5 }],
])('%j is refused with the cause', (text, problem) => {
  expect(parseCode(text, CLASSIC)).toEqual({ ok: false, problem });
});

test('a repeat is named where repeats are not allowed', () => {
  expect(parseCode('rgyg', { ...CLASSIC, repeats: false })).toEqual({
    ok: false,
    problem: { code: 'repeated-colour', peg: 'g' },
  });
});

test('any code of the largest game is read back from its letters and its emoji', () => {
  const codes = fc.array(fc.constantFrom(...PEGS), { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(codes, (pegs) => {
      const code = pegs.join('');
      const variant = { ...CLASSIC, pegs: pegs.length, colours: 10 };
      expect(parseCode(code, variant)).toEqual({ ok: true, value: code });
      expect(parseCode(formatEmoji(code), variant)).toEqual({ ok: true, value: code });
    }),
    { seed: 1, numRuns: 500 },
  );
});
