import { expect, test } from 'vitest';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import { formatTranscript, scanTranscripts } from '../../src/games/othello/transcript/index.js';
import { ko } from '../../src/i18n/ko/index.js';

const TEN_COLOURS = { ...CLASSIC, colours: 10 };

test.each([
  ['빨강, 초록, 노랑 그리고 파랑', 'rgyb'],
  ['빨간색과 흰색이랑 검정하고 보라', 'rwdp'],
  ['빨주노초', 'royg'],
  ['노랑이랑 파랑 하늘 자홍', 'ybcm'],
  ['ㄱㄱㅎㅎ', 'rrgg'],
  ['ㄱ효ㅠ', 'rgyb'],
  ['귱ㅈ', 'rbdw'],
  ['ㅐㅔ츠', 'opcm'],
  ['红红绿绿', 'rrgg'],
  ['红色，黄色、蓝色和黑色', 'rybd'],
  ['天蓝蓝品红红', 'cbmr'],
  ['紫红青白', 'prbw'],
])('%s is the guess %s', (typed, value) => {
  expect(parseCode(typed, TEN_COLOURS)).toEqual({ ok: true, value });
});

test.each([
  ['흑ㄱ', { code: 'unknown-colour', text: '흑' }],
  ['빨 강', { code: 'unknown-colour', text: '강' }],
  ['빨강과 초록과 파랑', { code: 'wrong-length', length: 3 }],
  ['红、绿和蓝', { code: 'wrong-length', length: 3 }],
])('%s is refused with the cause', (typed, problem) => {
  expect(parseCode(typed, TEN_COLOURS)).toEqual({ ok: false, problem });
});

test('a Korean keyboard gives every column, alone and in a transcript', () => {
  const squares = Array.from('ㅁㅠㅊㅇㄷㄹㅎㅗ', (key) => formatSquare(parseSquare(`${key}3`)!));
  expect(squares.join('')).toBe('a3b3c3d3e3f3g3h3');
  const [game] = scanTranscripts('ㄹ5ㅇ6ㅊ3');
  expect(formatTranscript(game.value.moves)).toBe('f5d6c3');
});

test('no Korean particle depends on the last sound of a placeholder', () => {
  // 가지 and 라운드 are counters.
  const particle = /\}\}[`*”)]*(?!가지|라운드)[이가은는을를과와으로예라랑나아야였]/;
  expect(Object.values(ko).filter((text) => particle.test(text))).toEqual([]);
});
