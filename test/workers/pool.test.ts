import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { taskFilesOf } from '../../src/discord/entry.js';
import { hint } from '../../src/games/mastermind/hint.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { replayGif } from '../../src/games/othello/gif.js';
import { parseSquare } from '../../src/games/othello/square.js';
import { FIXED_LEVELS } from '../../src/core/levels.js';
import { legalMoves, START } from '../../src/games/othello/rules.js';
import { createPool, type Pool } from '../../src/workers/pool.js';
import { IDLE_MS } from '../../src/workers/thread.js';
import { plainValue, randomPosition, replay } from '../games/othello/engine/support.js';
import { pliesOf } from '../games/othello/plies.js';
import { borrowThread } from '../support/threads.js';

const live = { lane: 'live' } as const;
const analysis = { lane: 'analysis' } as const;
const middleGame = randomPosition(1, 40);

let pool: Pool;
beforeEach(() => {
  pool = createPool(1, taskFilesOf(GAMES), borrowThread);
});
/** For the tests of a thread's start and end, which a borrowed one is spared. */
async function startAfresh(size = 1) {
  await pool.close();
  pool = createPool(size, taskFilesOf(GAMES));
}
afterEach(() => pool.close());

const quickMove = () =>
  pool.run('othelloMove', { position: START, level: 'casual', seed: 1 }, live);
/** Takes for ever: it solves a position with 40 empty squares. */
const endless = () => pool.run('othelloPerfect', { position: middleGame }, live);

async function crash() {
  await expect.poll(() => pool.workers(), { timeout: 60_000 }).toHaveLength(1);
  await pool.workers()[0]!.terminate();
}

describe('the worker pool', () => {
  it('starts threads only as they are needed', async () => {
    await startAfresh(3);
    expect(pool.workers()).toHaveLength(0);
    await quickMove();
    await quickMove();
    expect(pool.workers()).toHaveLength(1);
  });

  it('ends a thread a minute after its last task, and starts another for the next', async () => {
    await startAfresh();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const square = await quickMove();
    await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
    await quickMove();
    await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
    expect(pool.workers()).toHaveLength(1);

    const exited = once(pool.workers()[0]!, 'exit');
    await vi.advanceTimersByTimeAsync(1);
    await exited;
    expect(pool.workers()).toHaveLength(0);
    expect(await quickMove()).toBe(square);
  });

  it('runs each of the Othello tasks', async () => {
    for (const level of FIXED_LEVELS) {
      const square = await pool.run('othelloMove', { position: START, level, seed: 1 }, live);
      expect(legalMoves(START)).toContain(square);
    }
    expect(await pool.run('othelloOpening', { seed: 1 }, live)).toHaveLength(8);

    const puzzle = await pool.run('othelloPuzzle', { seed: 1 }, live);
    const position = replay(puzzle.moves);
    expect(await pool.run('othelloPerfect', { position }, live)).toBe(puzzle.solution);

    const ending = randomPosition(2, 6);
    const { moves, exact } = await pool.run(
      'othelloValues',
      { position: ending, ms: 700 },
      analysis,
    );
    expect(exact).toBe(true);
    for (const { square, value } of moves) expect(value).toBe(plainValue(ending, square));
  });

  it('puts live work ahead of analysis, which yields its thread and starts again', async () => {
    const order: string[] = [];
    const ask = (name: string, options: typeof live | typeof analysis) =>
      pool
        .run('othelloValues', { position: middleGame, ms: 20 }, options)
        .then(() => order.push(name));
    const all = [ask('first', analysis), ask('second', analysis), ask('move', live)];
    expect(pool.stats()).toEqual({ queued: 2, running: 1 });
    await Promise.all(all);
    expect(order).toEqual(['move', 'first', 'second']);
    expect(pool.stats()).toEqual({ queued: 0, running: 0 });
  });

  it('puts live work ahead of a replay and of reading a file, and still finishes them', async () => {
    const moves = [parseSquare('d3')!];
    const order: string[] = [];
    const behindMove = async <Output>(work: Promise<Output>) => {
      const move = quickMove().then(() => order.push('move'));
      const output = await work;
      order.push('work');
      await move;
      // An idle moment settles what analysis is owed.
      await sleep(1);
      return output;
    };

    const gif = await behindMove(pool.run('othelloReplay', { moves }, analysis));
    const request = { input: 'f5d6c3', wanted: 1, search: '', mostListed: 1 };
    const survey = await behindMove(pool.run('othelloSurvey', request, analysis));

    expect(order).toEqual(['move', 'work', 'move', 'work']);
    expect(Buffer.from(gif).equals(replayGif(pliesOf(moves)))).toBe(true);
    expect(survey).toMatchObject({ count: 1, problems: 0 });
  });

  it('puts live work ahead of Mastermind’s solver, which still gives its answer', async () => {
    // A borrowed thread may know this hint already, and have no work to give way in.
    await startAfresh();
    const hinting = pool.run('mastermindHint', { variant: CLASSIC, rows: [], own: -1 }, analysis);
    const first = await Promise.race([hinting.then(() => 'hint'), quickMove().then(() => 'move')]);
    expect(first).toBe('move');
    expect(await hinting).toEqual(hint(CLASSIC, []));
  });

  it('gives a review its share while moves are always waiting', async () => {
    const search = (ms: number, options: typeof live | typeof analysis) =>
      pool.run('othelloValues', { position: middleGame, ms }, options);
    const review = { done: false, movesMeanwhile: 0 };
    const games = Array.from({ length: 3 }, async () => {
      for (; !review.done && review.movesMeanwhile < 20; review.movesMeanwhile++)
        await search(200, live);
    });
    for (let position = 0; position < 20; position++) await search(10, analysis);
    review.done = true;
    expect(review.movesMeanwhile).toBeLessThan(20);
    await Promise.all(games);
  });

  it('finishes analysis under an endless stream of moves', async () => {
    const review = { done: false };
    void pool
      .run('othelloValues', { position: middleGame, ms: 500 }, analysis)
      .then(() => (review.done = true));
    let moves = 0;
    for (; !review.done; moves++) await quickMove();
    expect(moves).toBeLessThanOrEqual(4);
  });

  // With their whole budgets these would take five minutes, and the test would time out.
  it('answers 200 games against master on one worker', async () => {
    const games = Array.from({ length: 200 }, (_, seed) => randomPosition(seed, 40));
    const squares = await Promise.all(
      games.map((position) =>
        pool.run('othelloMove', { position, level: 'master', seed: 1 }, live),
      ),
    );
    games.forEach((position, game) => expect(legalMoves(position)).toContain(squares[game]));
  });

  it.each([
    ['while starting', () => startAfresh()],
    ['in mid-search', quickMove],
  ])('still makes the move when its worker dies %s', async (_, prepare) => {
    await prepare();
    const answer = pool.run('othelloValues', { position: middleGame, ms: 300 }, live);
    await crash();
    expect((await answer).moves).toHaveLength(legalMoves(middleGame).length);
  });

  it('replaces a worker that dies while idle', async () => {
    const square = await quickMove();
    await crash();
    expect(await quickMove()).toBe(square);
  });

  it('gives up on a task that loses three workers, and goes on with the next', async () => {
    const outcome = endless().catch((error: unknown) => error);
    const next = quickMove();
    for (let crashes = 0; crashes < 3; crashes++) await crash();
    expect(await outcome).toMatchObject({ message: 'The task othelloPerfect failed on 3 workers' });
    expect(legalMoves(START)).toContain(await next);
  });

  it("passes on a task's exception, and keeps the worker", async () => {
    await quickMove();
    const [worker] = pool.workers();
    const position = { ...START, turn: null };
    await expect(pool.run('othelloPerfect', { position }, live)).rejects.toThrow('game is over');
    expect(pool.workers()[0]).toBe(worker);
  });

  it('can be closed at any moment of a thread’s start', async () => {
    for (let ms = 0; ms < 200; ms += 10) {
      await startAfresh();
      const outcome = Promise.allSettled([endless()]);
      await sleep(ms);
      await pool.close();
      expect(await outcome).toMatchObject([{ reason: new Error('The worker pool is closed') }]);
    }
  });

  it('rejects running, waiting and later tasks once closed', async () => {
    const unfinished = Promise.allSettled([endless(), quickMove()]);
    await pool.close();
    const closed = { status: 'rejected', reason: new Error('The worker pool is closed') };
    expect(await unfinished).toEqual([closed, closed]);
    await expect(quickMove()).rejects.toThrow('closed');
    expect(pool.workers()).toHaveLength(0);
  });

  it.each([0, -1, 1.5, NaN])('refuses a size of %d', (size) => {
    expect(() => createPool(size, taskFilesOf(GAMES))).toThrow(RangeError);
  });
});
