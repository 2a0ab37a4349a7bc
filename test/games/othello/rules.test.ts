import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.js';
import { classicMove } from '../../../src/games/othello/classic.js';
import {
  countDiscs,
  legalMoves,
  officialScore,
  opposite,
  play,
  positionOf,
  skippedBy,
  START,
  type Cell,
  type Colour,
  type Position,
} from '../../../src/games/othello/rules.js';
import { formatSquare, parseSquare, SQUARES } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import { lacksReferenceData, referenceLines } from '../../support/requirements.js';
import { lastPlyOf, squaresOf } from './plies.js';

const names = (squares: readonly number[]) => squares.map(formatSquare).sort().join(' ');

function setUp(black: string, white: string) {
  const cells = SQUARES.map((square): Cell => {
    if (squaresOf(black).includes(square)) return 'black';
    return squaresOf(white).includes(square) ? 'white' : null;
  });
  return positionOf(cells, 'black');
}

/** A pass is a ply and a finished game is a leaf. `due` is the side whose ply it is. */
function perft(position: Position, due: Colour, depth: number): number {
  if (depth === 0 || position.turn === null) return 1;
  if (position.turn !== due) return perft(position, opposite(due), depth - 1);
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return moves
    .map((square) => perft(unwrap(play(position, square)).after, opposite(due), depth - 1))
    .reduce((sum, leaves) => sum + leaves);
}

/** The four symmetries of the opening position, by the square to which each takes f5. */
const transpose = (square: number) => (square % 8) * 8 + (square >> 3);
const SYMMETRIES: Record<string, (square: number) => number> = {
  f5: (square) => square,
  e6: transpose,
  c4: (square) => 63 - square,
  d3: (square) => 63 - transpose(square),
};

describe.skipIf(lacksReferenceData())('against the reference data', () => {
  test('perft to depth 9, the first at which passes count', () => {
    const rows = referenceLines('othello/perft.tsv').slice(1, 10);
    expect(rows).toHaveLength(9);
    const leaves = rows.map((row) => Number(row.split('\t')[1]));
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((depth) => perft(START, 'black', depth))).toEqual(
      leaves.slice(0, 8),
    );
    // The four first moves mirror each other, so the largest count follows from one.
    expect(4 * perft(lastPlyOf('f5').after, 'white', 8)).toBe(leaves[8]);
  });

  describe.each([
    ['games.txt', 2000],
    ['shortest-games.txt', 57],
  ])('every game in %s', (file, count) => {
    test.each(Object.entries(SYMMETRIES))('ends on its score when opened at %s', (first, map) => {
      const lines = referenceLines(`othello/${file}`);
      expect(lines).toHaveLength(count);
      for (const [transcript, score] of lines.map((line) => line.split(' '))) {
        const squares = squaresOf(transcript!).map(map);
        const { after } = lastPlyOf(squares);
        const { black, white } = officialScore(after.cells);
        expect([formatSquare(squares[0]!), after.turn, `${black}-${white}`], transcript).toEqual([
          first,
          null,
          score,
        ]);
      }
    });
  });
});

describe('positions that other programs got wrong', () => {
  test('Black is skipped at 17-3', () => {
    const ply = lastPlyOf('e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8');
    expect(skippedBy(ply)).toBe('black');
    expect(countDiscs(ply.after.cells)).toEqual({ black: 17, white: 3 });
    expect(names(legalMoves(ply.after))).toBe('b4 c3 g3');
  });

  test('flips do not cascade or wrap round the edge', () => {
    const ply = lastPlyOf('d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2');
    expect(names(ply.lines.flat())).toBe('e4 f3');
    expect(countDiscs(ply.after.cells)).toEqual({ black: 15, white: 9 });
  });

  test.each([
    ['d3c3b3d2e1d6d7e3f4', { black: 13, white: 0 }, { black: 64, white: 0 }],
    ['f5f4c3e6f7g6g4e8g8g5h5', { black: 14, white: 1 }, { black: 63, white: 1 }],
    [
      'f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g3f2f1a1c5',
      { black: 12, white: 12 },
      { black: 32, white: 32 },
    ],
  ])('%s ends early, with no skip', (transcript, discs, official) => {
    const ply = lastPlyOf(transcript);
    expect([ply.after.turn, skippedBy(ply)]).toEqual([null, null]);
    expect(countDiscs(ply.after.cells)).toEqual(discs);
    expect(officialScore(ply.after.cells)).toEqual(official);
  });

  test('a side can have 27 moves', () => {
    const { after } = lastPlyOf('d3c5e6e3d6f5f4d2c3d7c6g5g4b6c7g3g6b3b2b1');
    expect([after.turn, legalMoves(after).length]).toEqual(['black', 27]);
  });

  test('an upper-case transcript with its pass left out is read like any other', () => {
    const transcript = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8c3';
    expect(lastPlyOf(transcript.toUpperCase())).toEqual(lastPlyOf(transcript));
    expect(lastPlyOf(transcript).colour).toBe('white');
  });
});

test('an illegal move is refused with its reason', () => {
  const over = lastPlyOf('d3c3b3d2e1d6d7e3f4').after;
  expect(play(START, parseSquare('d4')!)).toEqual({ ok: false, problem: 'occupied' });
  expect(play(START, parseSquare('c3')!)).toEqual({ ok: false, problem: 'flips-nothing' });
  expect(play(over, 0)).toEqual({ ok: false, problem: 'game-over' });
});

describe('on any board', () => {
  const seeded = { seed: 1, numRuns: 300 };
  const boards = fc
    .array(fc.constantFrom<Cell>('black', 'white', null), { minLength: 64, maxLength: 64 })
    .map((cells) => positionOf(cells, 'black'));

  /** Walks by coordinates, where the rules use a table of rays. */
  function flipsByWalking({ cells, turn }: Position, square: number) {
    if (turn === null || cells[square] !== null) return [];
    const cellAt = (x: number, y: number) => (x < 0 || x > 7 ? null : cells[y * 8 + x]);
    return [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => {
        const passed = [];
        let [x, y] = [(square % 8) + dx, (square >> 3) + dy];
        for (; cellAt(x, y) === opposite(turn); x += dx, y += dy) passed.push(y * 8 + x);
        return cellAt(x, y) === turn ? passed : [];
      }),
    );
  }

  test('the legal moves and their flips agree with an independent method', () => {
    fc.assert(
      fc.property(boards, (position) => {
        const moves = SQUARES.filter((square) => flipsByWalking(position, square).length > 0);
        expect(legalMoves(position)).toEqual(moves);
        expect(SQUARES.filter((square) => play(position, square).ok)).toEqual(moves);
        for (const square of moves) {
          const { after, lines } = unwrap(play(position, square));
          const flips = flipsByWalking(position, square);
          expect(names(lines.flat())).toBe(names(flips));
          const taken = [square, ...flips];
          expect(after.cells).toEqual(
            position.cells.map((cell, at) => (taken.includes(at) ? position.turn : cell)),
          );
        }
      }),
      seeded,
    );
  });

  test('the official score shares out all 64 squares and keeps the winner', () => {
    fc.assert(
      fc.property(boards, ({ cells }) => {
        const [discs, score] = [countDiscs(cells), officialScore(cells)];
        expect(score.black + score.white).toBe(64);
        expect(Math.sign(score.black - score.white)).toBe(Math.sign(discs.black - discs.white));
      }),
      seeded,
    );
  });
});

describe('the classic move', () => {
  test.each([
    ['flips most, even against a corner', 'c1 c5', 'b1 d5 e5', 'f5'],
    ['prefers an edge among equals', 'c3 c6', 'd3 b6', 'a6'],
    ['takes the first edge, with no liking for corners', 'f3 c8', 'g3 b8', 'h3'],
    ['takes the first by rows when none is on an edge', 'e3 d6', 'f3 c6', 'g3'],
  ])('%s', (_, black, white, move) => {
    const position = setUp(black, white);
    expect(legalMoves(position)).toHaveLength(2);
    expect(formatSquare(classicMove(position))).toBe(move);
  });

  test('does not exist once the game is over', () => {
    expect(() => classicMove(setUp('a1', ''))).toThrow('The game is over');
  });
});

describe('squares', () => {
  test.each(['d3', 'D3', ' d 3 ', 'd-3.', '(d,3)', '3d', 'ｄ３', 'Ｄ　３'])('%j is d3', (text) => {
    expect(parseSquare(text)).toBe(19);
  });

  test.each([
    ['え６', 'e6'],
    ['ｴ6', 'e6'],
    ['１あ', 'a1'],
  ])('%j, from a Japanese keyboard, is %s', (text, name) => {
    expect(formatSquare(parseSquare(text)!)).toBe(name);
  });

  test.each(['', 'd', '3', 'd0', 'd9', 'i3', 'd33', 'dd3', 'd3e4', 'д3'])('%j is none', (text) => {
    expect(parseSquare(text)).toBeNull();
  });

  test('every name is read back as its square', () => {
    expect(SQUARES.map(formatSquare).map(parseSquare)).toEqual(SQUARES);
  });
});

test('the text board shows discs and legal moves', () => {
  expect(formatBoard(START).split('\n')).toEqual([
    '  a b c d e f g h',
    '1 . . . . . . . .',
    '2 . . . . . . . .',
    '3 . . . * . . . .',
    '4 . . * O X . . .',
    '5 . . . X O * . .',
    '6 . . . . * . . .',
    '7 . . . . . . . .',
    '8 . . . . . . . .',
  ]);
});
