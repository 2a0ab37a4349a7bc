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
  'rrgk',
  '1126',
  '1, 1, 2 y 6',
  '1️⃣1️⃣2️⃣6️⃣',
  '❤️♥️💚🖤',
  ':heart::heart: :green_heart: :black_heart:',
  'red red green and black',
  'r, r, g & d',
  'roja, roja, verde y negra',
  'rojo y rojo y verde y negro',
  'rouge, rouge, verte et noire',
  'レッド、ﾚｯﾄﾞ、グリーン、ブラック',
  '赤と赤とみどりとクロ',
])('%j is rrgd', (text) => {
  expect(parseCode(text, CLASSIC)).toEqual({ ok: true, value: 'rrgd' });
});

test.each([
  ['rrgx', { code: 'unknown-colour', text: 'x' }],
  ['rrgo', { code: 'unknown-colour', text: 'o' }],
  ['red red green pink', { code: 'unknown-colour', text: 'pink' }],
  ['red red green brown', { code: 'unknown-colour', text: 'brown' }],
  ['1237', { code: 'unknown-colour', text: '7' }],
  ['123x', { code: 'unknown-colour', text: 'x' }],
  ['2 red 2 green', { code: 'unknown-colour', text: '2' }],
  ['2r2g', { code: 'unknown-colour', text: '2' }],
  ['rrgetd', { code: 'unknown-colour', text: 'e' }],
  ['rojo, verde y azul', { code: 'wrong-length', length: 3 }],
  ['1, 2 y 4', { code: 'wrong-length', length: 3 }],
  ['', { code: 'wrong-length', length: 0 }],
  ['red', { code: 'wrong-length', length: 1 }],
  ['rrggb', { code: 'wrong-length', length: 5 }],
])('%j is refused with the cause', (text, problem) => {
  expect(parseCode(text, CLASSIC)).toEqual({ ok: false, problem });
});

test.each([
  ['r g y b', 'rgyb'],
  ['y y y y', 'yyyy'],
  ['rg y b', 'rgyb'],
  ['y rojo verde y', 'yrgy'],
  ['7890', 'opcm'],
  ['Pink rose ピンク 粉红色', 'mmmm'],
  ['お PÚRPURA :light_blue_heart::pink_heart:', 'opcm'],
])('%j is %s', (text, value) => {
  expect(parseCode(text, { ...CLASSIC, colours: 10 })).toEqual({ ok: true, value });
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
