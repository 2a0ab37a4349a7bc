import { expect, test } from 'vitest';
import { formatCsv } from '../../../../src/discord/messages/csv.js';
import { standingsOf } from '../../../../src/games/othello/tournament/standings.js';

const scoreOf = (discs: number) => ({ points: discs > 32 ? 1 : discs < 32 ? 0 : 0.5, discs });
const game = (black: number, white: number, discs: number) => ({
  round: 1,
  players: [black, white],
  scores: [scoreOf(discs), scoreOf(64 - discs)],
});
const bye = (player: number) => ({
  round: 1,
  players: [player],
  scores: [{ points: 1, discs: 32 }],
});
const figures = (...given: Parameters<typeof standingsOf>) =>
  standingsOf(...given).map((it) => [it.player, it.rank, it.points, it.brightwell, it.discs]);

test('the quotient is discs plus six times each opponent’s points, and outranks discs', () => {
  const games = [game(0, 1, 40), game(2, 3, 34), game(0, 2, 33), game(1, 3, 43)];
  expect(figures(games, [false, false, false, false])).toEqual([
    [0, 1, 2, 73 + 6 * 2, 73],
    [1, 2, 1, 67 + 6 * 2, 67],
    [2, 3, 1, 65 + 6 * 2, 65],
    [3, 4, 0, 51 + 6 * 2, 51],
  ]);
  const uneven = [game(0, 1, 36), game(2, 3, 40), game(1, 3, 33)];
  expect(figures(uneven, [false, false, false, false]).slice(1, 3)).toEqual([
    [0, 2, 1, 36 + 6, 36],
    [2, 3, 1, 40, 40],
  ]);
});

test('a bye, or a game against someone who withdrew, counts as 32 plus six times one’s own points', () => {
  const games = [game(0, 1, 60), bye(2), game(0, 2, 32), bye(1)];
  expect(figures(games, [false, true, false])).toEqual([
    [0, 1, 1.5, 32 + 9 + (32 + 9), 92],
    [2, 2, 1.5, 32 + 9 + (32 + 9), 64],
    [1, 3, 1, 4 + 9 + (32 + 6), 36],
  ]);
});

test('players whom nothing separates share a rank, and a running game counts for nothing', () => {
  const games = [game(0, 1, 32), { round: 2, players: [0, 2], scores: null }];
  expect(figures(games, [false, false, false]).map(([, rank]) => rank)).toEqual([1, 1, 3]);
});

test.each([
  ['Zoë 赤', 'Zoë 赤'],
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2', "'-2"],
  ['007', "'007"],
  ['1/2', "'1/2"],
  ['TRUE', "'TRUE"],
  ['a,"b"', '"a,""b"""'],
  ['a;=1+1', `"a;'=1+1"`],
])('in the table’s CSV, the name %s stays text', (name, cell) => {
  expect(formatCsv([[1.5, name]])).toBe(`\uFEFF1.5,${cell}\r\n`);
});
