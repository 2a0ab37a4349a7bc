import { describe, expect, it } from 'vitest';
import { playMatch, scoreOf, type Player } from '../../../../bench/engine/match.js';
import { levelPlayer, randomPlayer } from '../../../../bench/engine/players.js';
import { evenSteps } from '../../../../bench/ladder/spacing.js';
import { seededRandom } from '../../../../src/core/random.js';
import { unwrap } from '../../../../src/core/result.js';
import { createEngine } from '../../../../src/games/othello/engine/engine.js';
import { PATH, styleAt, styleOf } from '../../../../src/games/othello/engine/ladder.js';
import { chooseMove } from '../../../../src/games/othello/engine/player.js';
import { legalMoves, play, type Position } from '../../../../src/games/othello/rules.js';
import { isOnEdge } from '../../../../src/games/othello/square.js';
import { randomPosition } from './support.js';

const engine = createEngine({ now: () => 0 });
const at = (strength: number) => levelPlayer(engine, strength);
const score = async (first: Player, second: Player, games: number) =>
  scoreOf(await playMatch(first, second, { openings: [[]], games }));

describe('the ladder', () => {
  it('has twenty steps, with each named level where the path has it', () => {
    const named = PATH.flatMap(({ strength }, point) => (strength ? [{ strength, point }] : []));
    for (const { strength, point } of named) expect(styleOf(strength)).toEqual(styleAt(point));
    expect(styleOf(20).nodes).toBe(Infinity);
    expect(() => styleOf(21)).toThrow('no strength 21');
  });

  it('starts below random play', async () => {
    expect(await score(at(1), randomPlayer, 150)).toBeLessThan(0.5);
  });

  it.each([3, 5, 7, 9, 11])('has %i beat the strength two below it', async (strength) => {
    expect(await score(at(strength), at(strength - 2), 30)).toBeGreaterThan(0.65);
  });

  it.each([1, 3, 5])('makes %i greedier and fonder of edges than chance', (strength) => {
    const positions = Array.from({ length: 150 }, (_, seed) => randomPosition(seed, 36));
    const mean = (values: number[]) => values.reduce((sum, it) => sum + it, 0) / values.length;
    const overChance = (measure: (position: Position, square: number) => number) =>
      mean(
        positions.map((it, n) => measure(it, chooseMove(engine, it, strength, seededRandom(n)))),
      ) / mean(positions.map((it) => mean(legalMoves(it).map((square) => measure(it, square)))));
    const flips = (position: Position, square: number) =>
      unwrap(play(position, square)).lines.flat().length;
    expect(overChance(flips)).toBeGreaterThan(1.15);
    expect(overChance((_, square) => Number(isOnEdge(square)))).toBeGreaterThan(1.3);
  });

  it('plays the same at 17 whatever it has searched before', () => {
    const positions = [1, 2, 3, 4, 5, 6].map((seed) => randomPosition(seed, 36));
    const choose = (position: Position) => chooseMove(engine, position, 17, seededRandom(1));
    const first = positions.map(choose);
    expect(engine.core.nodeCount()).toBeLessThan(styleOf(17).nodes + 5000);
    for (const position of positions) chooseMove(engine, position, 18, seededRandom(1));
    expect(positions.map(choose)).toEqual(first);
  });
});

it('calibration cuts a stretch into steps of equal height, past a dip', () => {
  const heights = [0, 200, 190, 250, 400].map((elo, point) => ({ point, elo }));
  expect(evenSteps(heights, 4)).toEqual([0.5, 1, 3.333, 4]);
});
