import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  afterMove,
  boardOf,
  movesOf,
  squaresOf,
  START_BOARD,
} from '../../../../src/games/othello/engine/board.js';
import { INFINITE } from '../../../../src/games/othello/engine/core.js';
import { createEngine } from '../../../../src/games/othello/engine/engine.js';
import {
  legalMoves,
  opposite,
  play,
  positionOf,
  type Cell,
  type Colour,
  type Position,
} from '../../../../src/games/othello/rules.js';
import { columnOf, rowOf, SQUARES } from '../../../../src/games/othello/square.js';
import { unwrap } from '../../../../src/core/result.js';
import { lacksReferenceData, referenceLines } from '../../../support/requirements.js';
import { after, plainScore, positions } from './support.js';

const { core } = createEngine();

/** Discs scattered anyhow, which reach the edges and long lines that games seldom do. */
const scatterings = fc
  .array(fc.constantFrom<Cell>('black', 'white', 'white', 'white', null), {
    minLength: 64,
    maxLength: 64,
  })
  .map((cells) => positionOf(cells, 'black'))
  .filter(({ turn }) => turn !== null);

function searched(position: Position, depth: number) {
  const { mover, other } = boardOf(position);
  const neverCut = 1_000_000;
  core.forget();
  core.begin(2 ** 20, neverCut, false);
  return core.search(mover, other, depth, -INFINITE, INFINITE);
}

describe('move generation', () => {
  it('finds the moves and flips of the plain rules', () => {
    const property = fc.property(fc.oneof(positions(1, 60), scatterings), (position) => {
      const board = boardOf(position);
      expect(movesOf(core, board)).toEqual(legalMoves(position));
      for (const square of SQUARES.filter((empty) => position.cells[empty] === null)) {
        const ply = play(position, square);
        const flipped = ply.ok ? ply.value.lines.flat().sort((a, b) => a - b) : [];
        expect(squaresOf(core.flips(board.mover, board.other, square))).toEqual(flipped);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('plays a move as the plain rules do', () => {
    const property = fc.property(positions(1, 60), (position) => {
      for (const square of legalMoves(position)) {
        const { cells } = unwrap(play(position, square)).after;
        expect(afterMove(core, boardOf(position), square)).toEqual(
          boardOf({ cells, turn: opposite(position.turn!) }),
        );
      }
    });
    fc.assert(property, { seed: 2, numRuns: 50 });
  });

  it.skipIf(lacksReferenceData())('gives the published perft counts', () => {
    const rows = referenceLines('othello/perft.tsv')
      .map((line) => line.split('\t').map(Number))
      .filter(([depth]) => depth! <= 10);
    expect(rows.length).toBeGreaterThanOrEqual(10);
    for (const [depth, leaves] of rows) {
      expect(core.perft(START_BOARD.mover, START_BOARD.other, depth!)).toBe(BigInt(leaves!));
    }
  });
});

describe('stable discs', () => {
  it('never promise the other side more than it keeps against any play', () => {
    const mostReachable = (position: Position, colour: Colour): number =>
      position.turn === null
        ? plainScore(position, colour)
        : Math.max(
            ...legalMoves(position).map((square) => mostReachable(after(position, square), colour)),
          );
    const property = fc.property(positions(1, 5), (position) => {
      const { mover, other } = boardOf(position);
      expect(core.scoreCeiling(mover, other)).toBeGreaterThanOrEqual(
        mostReachable(position, position.turn!),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it('spread from a corner', () => {
    const a1b1c1a2b2 = 0x0307n;
    expect(core.scoreCeiling(0n, a1b1c1a2b2)).toBe(64 - 2 * 5);
    expect(core.scoreCeiling(0n, a1b1c1a2b2 - 1n)).toBe(64);
  });
});

describe('the middle-game search', () => {
  it('values a position the same in every mirror and rotation', () => {
    const mirror = (square: number) => square ^ 7;
    const transpose = (square: number) => columnOf(square) * 8 + rowOf(square);
    const property = fc.property(
      positions(4, 58),
      fc.array(fc.constantFrom(mirror, transpose), { minLength: 1 }),
      (position, steps) => {
        const cells = steps.reduce(
          (before, step) => SQUARES.map((square) => before[step(square)]!),
          position.cells,
        );
        expect(searched({ ...position, cells }, 0)).toBe(searched(position, 0));
      },
    );
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  // Each side of the equation updates its patterns from a different start, so this checks those too.
  it('is the minimax of its own shallower searches', () => {
    const property = fc.property(
      positions(8, 58),
      fc.integer({ min: 1, max: 6 }),
      (position, depth) => {
        const values = legalMoves(position).map((square) => {
          const next = after(position, square);
          if (next.turn === null) return 32 * plainScore(next, position.turn!);
          return next.turn === position.turn
            ? searched(next, depth - 1)
            : 0 - searched(next, depth - 1);
        });
        expect(searched(position, depth)).toBe(Math.max(...values));
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});
