import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../src/core/result.js';
import { formatGgf, readTranscripts } from '../../../../src/games/othello/transcript/index.js';
import { BEFORE_PASS, randomGame, WIPEOUT } from './sample-games.js';

const movesOf = (text: string) => unwrap(readTranscripts(text))[0]!.moves;
const header = { black: 'Ann', white: 'Bo', playedAt: Date.UTC(2026, 0, 2, 3, 4, 5) };

test('an export names the players, the date, the board and each pass', () => {
  expect(formatGgf({ ...header, moves: movesOf(`${BEFORE_PASS}e3`) })).toBe(
    '(;GM[Othello]PC[Pinflip]DT[2026-01-02 03:04:05 GMT]PB[Ann]PW[Bo]RE[?]TY[8]' +
      'BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]' +
      'B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[pa]W[e3];)\n',
  );
});

test.each([
  [WIPEOUT, null, 'RE[+64.000]'],
  ['f5', { winner: 'white', by: 'resignation' }, 'RE[-64.000:r]'],
  ['f5', { winner: 'black', by: 'time' }, 'RE[+64.000:t]'],
] as const)('the result of %s with %j is %s', (text, result, written) => {
  expect(formatGgf({ ...header, moves: movesOf(text), result })).toContain(written);
});

test('any game between any two names is read back', () => {
  const name = fc.string({
    unit: fc.constantFrom(']', '[', ';)', '(;', '\\', '%5D', 'B[f5]', 'é'),
  });
  fc.assert(
    fc.property(fc.nat(), fc.nat(70), name, name, (seed, length, black, white) => {
      const { moves } = randomGame(seed, length);
      const record = formatGgf({ ...header, moves, black, white });
      const game = { moves, black: black || null, white: white || null };
      expect(unwrap(readTranscripts(`2 ${record}${record}`))).toMatchObject([game, game]);
    }),
    { seed: 1 },
  );
});

test('full-width brackets in a name cannot add a move', () => {
  const record = formatGgf({ ...header, moves: [], black: 'x］B［f5］\n' });
  expect(unwrap(readTranscripts(record))).toMatchObject([{ moves: [], black: 'x]B[f5] ' }]);
});

test.each([
  [`BO[8 ${'-'.repeat(27)}*O------O-${'-'.repeat(27)} *]B[f4];)`, 'other-start', 1],
  ['TY[10]B[f5];)', 'other-game', 1],
  ['TY[8a]B[f5];)', 'other-game', 1],
  ['GM[Chess]B[f5];)', 'other-game', 1],
  ['B[f5]B[d6];)', 'wrong-colour', 2],
  ['B[f5]W[pa];)', 'needless-pass', 2],
  ['B[f5]W[i9];)', 'unreadable', 2],
  ['B[f5]W[a1//0.1];)', 'flips-nothing', 2],
  ['B[f5]W[d6', 'broken-record', 2],
  ['B[f5]W[d6]', 'broken-record', 3],
  ['B[f5//1W[d6];)', 'broken-record', 1],
  ['B[f5] d6 ;)', 'broken-record', 2],
])('a record with %s is refused as %s', (rest, code, move) => {
  expect(readTranscripts(`Title\n(;GM[Othello]${rest}`)).toMatchObject({
    problem: { code, move, line: 2, game: 1 },
  });
});
