import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../src/core/result.js';
import { formatObf } from '../../../../src/games/othello/engine/obf.js';
import { playLine, START } from '../../../../src/games/othello/rules.js';
import {
  readTranscripts,
  scanTranscripts,
} from '../../../../src/games/othello/transcript/index.js';
import { surveyTranscripts } from '../../../../src/games/othello/transcript/survey.js';
import { squaresOf } from '../plies.js';
import { GAME, MIRRORED, NAMED, SAMPLES, SET_UP, UNNAMED, wthorOf } from './sample-files.js';
import { WIPEOUT } from './sample-games.js';

const read = (input: string | Uint8Array) => unwrap(readTranscripts(input));
const pasted = (text: string) => text.replaceAll('\n', ' ');
const moves = squaresOf(GAME);

test.each(Object.entries(NAMED))('%s is read with its players', (name, text) => {
  const opening = { PGN: 8, 'Othello Quest': 2 }[name] ?? 0;
  const game = { start: START, moves, opening, black: 'E6', white: 'Bo' };
  for (const form of [text, pasted(text), `Club night\r\n\`\`\`\r\n${text}\r\n\`\`\``]) {
    expect(read(form), form).toMatchObject([game]);
  }
});

test.each(Object.entries(UNNAMED))('%s is read', (_, input) => {
  expect(read(input)).toMatchObject([{ start: START, moves }]);
});

test.each(['a grid with dots', 'a ruled grid', 'a grid from Hamlet'])(
  '%s can be pasted',
  (name) => {
    expect(read(pasted(UNNAMED[name]))).toMatchObject([{ moves }]);
  },
);

test.each(Object.entries(SET_UP))('%s is read with its start', (_, text) => {
  const games = read(text);
  expect(games).toMatchObject([{ moves: squaresOf('f4d3') }]);
  expect(formatObf({ ...games[0]!.start, colour: 'black' })).toBe(`${MIRRORED} X`);
});

test('White may move first', () => {
  expect(read(`${MIRRORED} O f5`)).toMatchObject([{ start: { turn: 'white' } }]);
});

test('Egaroucid’s boards keep all their bits when its game begins elsewhere', () => {
  const bits = (squares: string) =>
    squaresOf(squares).reduce((sum, square) => sum | (1n << BigInt(63 - square)), 0n);
  const boards = `"board_player":${bits('a1 d4 e5 h8')},"board_opponent":${bits('d5 e4')}`;
  const [game] = read(`{"6":{"policy":-1,"player":1,${boards}},"7":{"policy":34}}`);
  expect(game!.moves).toEqual(squaresOf('f4'));
  expect([0, 63].map((square) => game!.start.cells[square])).toEqual(['white', 'white']);
});

test('a semicolon begins a comment in PGN', () => {
  expect(read('[Event "?"]\n1. f5 d6 ; c5 (next)\n2. c3')).toMatchObject([
    { moves: squaresOf('f5d6c3') },
  ]);
});

test.each([
  wthorOf(GAME, GAME),
  NAMED['SGF from Edax'] + NAMED['SGF with variations'],
  `[${NAMED['Othello Quest']},${NAMED.Egaroucid}]`,
  `${NAMED['Othello Quest']}\n${NAMED['Othello Quest']}`,
  NAMED['Othello Sensei'].repeat(2),
  NAMED.PGN.repeat(2),
  NAMED.PGN + NAMED['SGF from Edax'],
  `${UNNAMED['a ruled grid']}\n${UNNAMED['a ruled grid']}`,
])('collection %# has two games', (input) => {
  expect(read(input)).toMatchObject([{ moves }, { moves }]);
});

test.each([
  [wthorOf(GAME).subarray(0, 70), { code: 'broken-wthor' }],
  [wthorOf(), { code: 'no-game' }],
  [wthorOf(GAME, 'f5a1'), { code: 'flips-nothing', game: 2, move: 2, line: null }],
  [NAMED['Othello Quest'].slice(0, -9), { code: 'broken-json' }],
  [NAMED.Egaroucid.replace('"7"', '"70"'), { code: 'broken-record', move: 3 }],
  ['(;GM[1]SZ[19];B[dd])', { code: 'other-game', text: 'GM[1]' }],
  ['(;GM[2]SZ[10];B[ff])', { code: 'other-game', text: 'SZ[10]' }],
  ['(;GM[2];B[fe]\n;W[df]', { code: 'broken-record', move: 3, line: 2 }],
  ['(;GM[2];B[fe;W[df])', { code: 'broken-record', move: 1 }],
  ['(;GM[2];B[fe];B[df])', { code: 'wrong-colour', move: 2 }],
  ['[Event "?"]\n1. f5 (1. e6 d6', { code: 'broken-record', text: '(' }],
  ['[Event "?"]\n1. f5 {never closed d6', { code: 'broken-record' }],
  [UNNAMED['a grid with dots'].replace('4', '.'), { code: 'misnumbered', text: '4' }],
  [UNNAMED['a grid with dots'].replace('4', '3'), { code: 'misnumbered', text: '3' }],
  ['https://example.org/e6/game?id=f5d6#c4', { code: 'bare-link' }],
  ['https://example.org/?kifu=f5d6i9', { code: 'unreadable', move: 3, text: 'i9' }],
  [`${MIRRORED} X; F4:+0; D6:+0;`, { code: 'no-game' }],
])('damaged file %# is refused with its cause', (input, problem) => {
  expect(readTranscripts(input)).toMatchObject({ problem });
});

test('a million levels of nesting are refused within a small heap and a time limit', () => {
  const script = `
    import { readTranscripts } from './dist/src/games/othello/transcript/index.js';
    for (const [head, level] of [['(;GM[2]', '(;'], ['[A "b"] f5', '('], ['{"policy":', '[']])
      console.log(readTranscripts(head + level.repeat(1e6)).problem.code);`;
  const flags = ['--max-old-space-size=64', '--input-type=module', '-e', script];
  expect(String(execFileSync(process.execPath, flags, { timeout: 20_000 }))).toBe(
    'too-deep\n'.repeat(3),
  );
});

test.each([
  ['', [1, 2, 3]],
  ['ZOE', [2]],
  ['e6 f4, e3', [1, 3]],
  ['64 – 0 cy', [3]],
  ['nobody', []],
])('a search for %j lists games %j', (search, numbers) => {
  const input = `${WIPEOUT}\n[White "Zoë"]\n${GAME}\n[Black "Cy"]\n${WIPEOUT}`;
  const { listed } = surveyTranscripts({ input, search, wanted: 1, mostListed: 25 });
  expect(listed.map(({ number }) => number)).toEqual(numbers);
});

test.each(Object.entries(SAMPLES))('any mutation of %s gives legal games or a cause', (_, file) => {
  const good = [...Buffer.from(file)];
  const byte = fc.oneof(fc.constantFrom(...good, ...Buffer.from('()[]{}\\";%-')), fc.nat(255));
  const edit = fc.tuple(
    fc.nat(good.length),
    fc.constantFrom(0, 1, 1, 8, 999),
    fc.array(byte, { maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const bytes = edits.reduce((it, [at, cut, put]) => it.toSpliced(at, cut, ...put), good);
      const results = [...scanTranscripts(Uint8Array.from(bytes))];
      expect(results).not.toEqual([]);
      const games = results.flatMap((result) => (result.ok ? [result.value] : []));
      for (const game of games) expect(() => playLine(game.start, game.moves)).not.toThrow();
    }),
    { seed: 1, numRuns: 150 },
  );
});
