import { describe, expect, it } from 'vitest';
import { boardOf, emptiesOf } from '../../../../src/games/othello/engine/board.js';
import { createEngine } from '../../../../src/games/othello/engine/engine.js';
import { bestMove } from '../../../../src/games/othello/engine/search.js';
import { TASKS } from '../../../../src/games/othello/tasks.js';
import { legalMoves } from '../../../../src/games/othello/rules.js';
import { after, plainScore, randomPosition, replay } from './support.js';

const { othelloOpening: opening, othelloPuzzle: puzzle, othelloValues: values } = TASKS;
const SEEDS = [1, 2, 3, 4, 5, 6];

describe('puzzles', () => {
  it.each(SEEDS)('from seed %d have several moves and one that wins', (seed) => {
    const { moves, solution, score } = puzzle({ seed });
    const position = replay(moves);
    expect([10, 11, 12]).toContain(emptiesOf(boardOf(position)));
    expect(legalMoves(position).length).toBeGreaterThanOrEqual(3);
    const found = values({ position, ms: Infinity }, (ms) => ms).moves;
    expect(found.filter(({ value }) => value > 0)).toEqual([{ square: solution, value: score }]);
  });

  it('hold up against the plain rules', () => {
    const { moves, solution } = puzzle({ seed: 7 });
    const position = replay(moves);
    const wins = (square: number) => plainScore(after(position, square), position.turn!, 0, 1) > 0;
    expect(legalMoves(position).filter(wins)).toEqual([solution]);
  });

  it('depend on the seed and on nothing that was searched before', () => {
    const first = SEEDS.map((seed) => puzzle({ seed }));
    values({ position: replay(first[0]!.moves.slice(0, 20)), ms: 30 }, (ms) => ms);
    values({ position: randomPosition(1, 14), ms: 30 }, (ms) => ms);
    expect(SEEDS.map((seed) => puzzle({ seed }))).toEqual(first);
    expect(new Set(first.map(({ moves }) => moves.join())).size).toBe(SEEDS.length);
  });
});

describe('openings', () => {
  it('are eight legal moves, different for each seed, that a deeper search still finds even', () => {
    const engine = createEngine();
    const openings = SEEDS.map((seed) => opening({ seed }));
    expect(new Set(openings.map(String)).size).toBe(SEEDS.length);
    for (const squares of openings) {
      expect(squares).toHaveLength(8);
      expect(
        Math.abs(bestMove(engine, boardOf(replay(squares)), { depth: 14 }).value),
      ).toBeLessThan(4);
    }
  });
});
