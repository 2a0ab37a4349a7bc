import { expect, test } from 'vitest';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';

test.each([
  ['Rot, Grün, Gelb und Weiß', 'rgyw'],
  ['WEISS gruen grun schwarz', 'wggd'],
  ['roter rote rotem schwarzes', 'rrrd'],
  ['rotrotblaublau', 'rrbb'],
  ['lila türkis orange magenta', 'pcom'],
  ['vermelho, verde, azul e branco', 'rgbw'],
  ['Vermelha amarela preta e roxa', 'rydp'],
  ['ciano laranja purpura magenta', 'copm'],
])('%s is the guess %s', (typed, value) => {
  expect(parseCode(typed, { ...CLASSIC, colours: 10 })).toEqual({ ok: true, value });
});

test.each(['roter, grüner und blauer', 'vermelho, verde e azul'])('%s has three pegs', (typed) => {
  expect(parseCode(typed, CLASSIC)).toMatchObject({ problem: { code: 'wrong-length', length: 3 } });
});
