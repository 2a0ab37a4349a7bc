import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src/core/result.js';
import { boardOf } from '../../../../src/games/othello/engine/board.js';
import { DISC, INFINITE } from '../../../../src/games/othello/engine/core.js';
import { createEngine, type Limits } from '../../../../src/games/othello/engine/engine.js';
import { parseObf } from '../../../../src/games/othello/engine/obf.js';
import { bestMove, moveValues } from '../../../../src/games/othello/engine/search.js';
import { legalMoves, positionOf } from '../../../../src/games/othello/rules.js';
import { formatSquare } from '../../../../src/games/othello/square.js';
import { lacksReferenceData, referenceLines } from '../../../support/requirements.js';
import { after, plainScore, plainValue, positions, randomPosition } from './support.js';

const engine = createEngine();
const middleGame = randomPosition(1, 40);

describe('the solver', () => {
  it('agrees with plain alpha-beta on every move', () => {
    const property = fc.property(positions(1, 8), (position) => {
      const { moves, exact } = moveValues(engine, boardOf(position));
      const values = new Map(
        legalMoves(position).map((square) => [square, plainValue(position, square)]),
      );
      expect(exact).toBe(true);
      expect(new Map(moves.map(({ square, value }) => [square, value]))).toEqual(values);

      const best = bestMove(engine, boardOf(position));
      expect(best.value).toBe(Math.max(...values.values()));
      expect(values.get(best.square)).toBe(best.value);
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  });

  it('keeps its score when it plays the game out, whatever it guessed on the way', () => {
    const property = fc.property(positions(12, 18), (start) => {
      const { value } = bestMove(engine, boardOf(start));
      for (let position = start; position.turn !== null;) {
        engine.core.forget();
        const best = bestMove(engine, boardOf(position));
        expect(position.turn === start.turn ? best.value : 0 - best.value).toBe(value);
        position = after(position, best.square);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it.skipIf(lacksReferenceData())('gives the published score of every move in FFO 1-24', () => {
    const lines = ['1-19', '20-39'].flatMap((range) =>
      referenceLines(`othello/fforum-${range}.obf`),
    );
    for (const line of lines.slice(0, 24)) {
      const { cells, colour } = unwrap(parseObf(line));
      const { moves } = moveValues(engine, boardOf(positionOf(cells, colour)));
      const found = moves.map(
        ({ square, value }) =>
          `${formatSquare(square).toUpperCase()}:${value < 0 ? '' : '+'}${value}`,
      );
      expect(found.sort()).toEqual(line.match(/[A-H]\d:[+-]\d+/g)!.sort());
    }
  });

  it.skipIf(lacksReferenceData())('goes straight for a wipeout, as in FFO 39', () => {
    const { cells, colour } = unwrap(parseObf(referenceLines('othello/fforum-20-39.obf')[19]!));
    engine.core.forget();
    const best = bestMove(engine, boardOf(positionOf(cells, colour)), { nodes: 10_000_000 });
    expect(best).toMatchObject({ value: 64, exact: true });
  });
});

describe('a search with no limit of depth', () => {
  it('solves near the end, and gives the score or a true bound beyond its window', () => {
    const edges = fc.tuple(fc.integer({ min: -30 * DISC, max: 30 * DISC }), fc.nat(20 * DISC));
    const property = fc.property(positions(4, 8), edges, (position, [alpha, width]) => {
      const beta = alpha + 2 + width;
      const { mover, other } = boardOf(position);
      const score = DISC * plainScore(position, position.turn!);
      let value = NaN;
      engine.core.forget();
      engine.within({}, () => (value = engine.core.search(mover, other, 3, alpha, beta)));
      const [least, most] = score <= alpha ? [score, alpha] : [Math.min(score, beta), score];
      expect(value).toBeGreaterThanOrEqual(least);
      expect(value).toBeLessThanOrEqual(most);
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it('reaches a depth in fewer nodes than one with a limit, which prunes less', () => {
    const nodesWithin = (limits: Limits) => {
      const { mover, other } = boardOf(middleGame);
      engine.core.forget();
      engine.within(limits, () => engine.core.search(mover, other, 10, -INFINITE, INFINITE));
      return engine.core.nodeCount();
    };
    expect(nodesWithin({})).toBeLessThan(0.8 * nodesWithin({ depth: 13 }));
  });
});

describe('limits', () => {
  it('leave a legal answer even with no time at all', () => {
    const ms = () => 0;
    expect(legalMoves(middleGame)).toContain(bestMove(engine, boardOf(middleGame), { ms }).square);
    const { moves, exact } = moveValues(engine, boardOf(middleGame), { ms });
    expect(moves.map(({ square }) => square).sort((a, b) => a - b)).toEqual(legalMoves(middleGame));
    expect(exact).toBe(false);
  });

  it('stop the search from inside when the clock runs out', () => {
    let clock = 0;
    const ticking = createEngine({ now: () => clock++ });
    expect(moveValues(ticking, boardOf(middleGame), { ms: () => 20 }).exact).toBe(false);
    expect(clock).toBe(21);
  });

  it('let a plain best move come early', () => {
    let clock = 0;
    bestMove(createEngine({ now: () => clock++ }), boardOf(middleGame), { ms: () => 200 });
    expect(clock).toBeGreaterThan(32);
    expect(clock).toBeLessThan(200);
  });

  it('on a part cut off that part alone, unless the whole is spent too', () => {
    const { mover, other } = boardOf(middleGame);
    const finished: number[] = [];
    engine.core.forget();
    engine.within({ nodes: 50_000 }, () => {
      for (const part of [1, 2, 3]) {
        engine.upTo(20_000, () => engine.core.search(mover, other, 30, -INFINITE, INFINITE));
        finished.push(part);
      }
    });
    expect(finished).toEqual([1, 2]);
  });

  it('can shrink while the search runs', () => {
    let asked = 0;
    const ms = () => (++asked < 10 ? 1e9 : 0);
    bestMove(engine, boardOf(middleGame), { ms });
    expect(asked).toBe(10);
  });

  it('do not let a search that was cut off spoil the next', () => {
    const board = boardOf(randomPosition(3, 17));
    engine.core.forget();
    const whole = bestMove(engine, board);
    for (const share of [0.1, 0.3, 0.6]) {
      engine.core.forget();
      const ms = () => (engine.core.nodeCount() < share * whole.nodes ? Infinity : 0);
      expect(bestMove(engine, board, { ms }).exact).toBe(false);
      expect(bestMove(engine, board).value).toBe(whole.value);
    }
  });
});
