import { describe, expect, it } from 'vitest';
import { playMatch, type Player } from '../../../../bench/engine/match.js';
import { levelPlayer, randomPlayer } from '../../../../bench/engine/players.js';
import { seededRandom } from '../../../../src/core/random.js';
import { classicMove } from '../../../../src/games/othello/classic.js';
import { boardOf } from '../../../../src/games/othello/engine/board.js';
import { createEngine } from '../../../../src/games/othello/engine/engine.js';
import { chooseMove } from '../../../../src/games/othello/engine/player.js';
import { moveValues } from '../../../../src/games/othello/engine/search.js';
import { FIXED_LEVELS, type Skill } from '../../../../src/core/levels.js';
import { START, type Position } from '../../../../src/games/othello/rules.js';
import { after, randomPosition } from './support.js';

// The clock stands still, so a busy machine changes nothing, and only master needs a limit.
const engine = createEngine({ now: () => 0 });
const choose = (position: Position, level: Skill, seed: number) =>
  chooseMove(engine, position, level, seededRandom(seed), (ms) => ms);
const level = (name: Skill) => levelPlayer(engine, name);

async function leads(first: Player, second: Player, games: number) {
  return (await playMatch(first, second, { openings: [[]], games })).map(({ lead }) => lead);
}

describe('the levels', () => {
  it.each([
    ['casual', 'beginner'],
    ['casual', 'classic'],
    ['club', 'casual'],
    ['expert', 'club'],
  ] as const)('%s beats %s in most games', async (upper, lower) => {
    const wins = (await leads(level(upper), level(lower), 30)).filter((lead) => lead > 0);
    expect(wins.length).toBeGreaterThanOrEqual(20);
  });

  it('beginner often loses to random play', async () => {
    const losses = (await leads(level('beginner'), randomPlayer, 200)).filter((lead) => lead < 0);
    expect(losses.length).toBeGreaterThanOrEqual(50);
  });

  it('classic flips the most discs', () => {
    const position = randomPosition(1, 30);
    expect(choose(position, 'classic', 1)).toBe(classicMove(position));
  });

  it('casual makes small mistakes more often than large ones', () => {
    const position = randomPosition(5, 36);
    const { moves } = moveValues(engine, boardOf(position), { depth: 2 });
    const chosen = Array.from({ length: 300 }, (_, seed) => choose(position, 'casual', seed));
    const times = (rank: number) =>
      chosen.filter((square) => square === moves.at(rank)!.square).length;
    expect(times(0)).toBeLessThan(300);
    expect(times(1)).toBeGreaterThan(times(-1));
  });

  it.each(FIXED_LEVELS.filter((name) => name !== 'classic'))('%s varies its openings', (name) => {
    const lines = Array.from({ length: 10 }, (_, game) => {
      // The four first moves are one move in four mirrors, so they would prove little.
      let position = after(START, 37);
      for (let ply = 0; ply < 7; ply++)
        position = after(position, choose(position, name, 10 * game + ply));
      return position.cells.join();
    });
    expect(new Set(lines).size).toBeGreaterThanOrEqual(3);
  });

  it('master plays an ending of 20 empty squares perfectly', () => {
    const position = randomPosition(7, 20);
    const square = choose(position, 'master', 1);
    const { moves } = moveValues(engine, boardOf(position));
    expect(moves.find((move) => move.square === square)!.value).toBe(moves[0]!.value);
  });
});
