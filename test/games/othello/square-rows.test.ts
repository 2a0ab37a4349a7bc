import { expect, test } from 'vitest';
import { COMPACT, GRID, squareRows } from '../../../commands/othello/board/square-rows.js';
import { pick, seededRandom } from '../../../src/core/random.js';
import { legalMoves, START } from '../../../src/games/othello/rules.js';
import { formatSquare, SQUARES } from '../../../src/games/othello/square.js';
import { translator } from '../../../src/i18n/translate.js';

const labelsFor = (squares: number[], layout = GRID) =>
  squareRows(translator('en'), squares, (name) => name, layout).map(({ components }) =>
    components.map((it) => ('label' in it ? it.label! : 'menu')),
  );

test('the first moves sit as they do on the board', () => {
  expect(labelsFor(legalMoves(START)).map((row) => row.join(' '))).toEqual([
    '· d3 · ·',
    '· c4 f5 ·',
    '· · e6 ·',
  ]);
  expect(labelsFor(legalMoves(START), COMPACT)).toEqual([['c4', 'd3', 'e6', 'f5']]);
});

test('any twenty squares run downwards and to the right, and leave a row for the tools', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 400; round += 1) {
    // Half of the time they crowd into one part of the board.
    const pool = round % 2 ? SQUARES : SQUARES.slice(random(41)).slice(0, 24);
    const squares = new Set<number>();
    for (const count = 1 + random(20); squares.size < count;) squares.add(pick(pool, random));
    const grid = labelsFor([...squares], round % 4 < 2 ? GRID : COMPACT);
    const rows = grid.map((row) => row.filter((it) => it !== '·'));

    expect(rows.flat().sort()).toEqual([...squares].map(formatSquare).sort());
    expect(rows).toEqual(rows.map((row) => row.toSorted()));
    const downwards = rows.flatMap((row) => row.map((name) => name[1]!).sort());
    expect(downwards).toEqual(downwards.toSorted());
    expect(grid.length).toBeLessThanOrEqual(4);
    expect(Math.max(...grid.map((row) => row.length))).toBeLessThanOrEqual(
      squares.size > 16 ? 5 : 4,
    );
  }
});
