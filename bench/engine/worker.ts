import { packageFile } from '../../src/core/package.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { FIXED_LEVELS, type Skill } from '../../src/core/levels.js';
import { legalMoves, play, START, type Position } from '../../src/games/othello/rules.js';
import { createPool } from '../../src/workers/pool.js';

const BURST = 200;

/** Every position of a random game. */
function randomGame(seed: number): Position[] {
  const random = seededRandom(seed);
  const positions: Position[] = [];
  for (let position = START; position.turn !== null;) {
    positions.push(position);
    position = unwrap(play(position, pick(legalMoves(position), random))).after;
  }
  return positions;
}

/** What a player waits, by the wall clock, and what one worker adds to the process's memory. */
export async function measureWorker(): Promise<string[]> {
  const positions = randomGame(1);
  const before = process.memoryUsage.rss();
  const pool = createPool(1, [packageFile('dist/src/games/othello/tasks.js')]);
  let peak = before;

  async function waitFor(position: Position, level: Skill): Promise<number> {
    const start = performance.now();
    await pool.run('othelloMove', { position, level, seed: 1 }, { lane: 'live' });
    peak = Math.max(peak, process.memoryUsage.rss());
    return Math.round(performance.now() - start);
  }

  const lines = [`First move, with the worker's start: ${await waitFor(START, 'casual')} ms`];
  for (const level of FIXED_LEVELS) {
    let slowest = 0;
    for (const position of positions.filter((_, ply) => level !== 'master' || ply % 6 === 3)) {
      slowest = Math.max(slowest, await waitFor(position, level));
    }
    lines.push(`Slowest move of ${level}: ${slowest} ms`);
  }
  const burst = Array.from({ length: BURST }, (_, game) => positions[10 + (game % 25)] ?? START);
  const waits = await Promise.all(burst.map((position) => waitFor(position, 'master')));
  await pool.close();
  return [
    ...lines,
    `Slowest of ${BURST} moves of master asked for at once: ${Math.max(...waits)} ms`,
    `One worker's memory: ${Math.round((peak - before) / 2 ** 20)} MB`,
  ];
}
