import { Command } from 'commander';
import { GAMES as ENTRIES } from '../commands/index.js';
import { wholeNumber } from '../src/cli/whole-number.js';
import { taskFilesOf } from '../src/discord/entry.js';
import { pick, seededRandom } from '../src/core/random.js';
import { unwrap } from '../src/core/result.js';
import { MOST_ATTACHMENT_BYTES } from '../src/discord/api/attachment.js';
import { reviewGame } from '../src/games/othello/review.js';
import { legalMoves, play, playLine, START, type Position } from '../src/games/othello/rules.js';
import type { Square } from '../src/games/othello/square.js';
import { formatTranscript } from '../src/games/othello/transcript/index.js';
import { createPool, type Pool } from '../src/workers/pool.js';
import { measureVerdicts } from './coach/verdicts.js';

const GAMES = 3;
const RANDOM_MOVES = 6;
const ANALYSIS = { lane: 'analysis' } as const;

async function timed<Value>(work: Promise<Value>): Promise<[Value, number]> {
  const started = performance.now();
  return [await work, Math.round(performance.now() - started)];
}

const clubMove = (pool: Pool, position: Position, seed: number): Promise<Square> =>
  pool.run('othelloMove', { position, level: 'club', seed }, { lane: 'live' });

async function clubGame(pool: Pool, seed: number): Promise<Square[]> {
  const random = seededRandom(seed);
  const moves: Square[] = [];
  for (let position = START; position.turn !== null;) {
    const square =
      moves.length < RANDOM_MOVES
        ? pick(legalMoves(position), random)
        : await clubMove(pool, position, seed);
    moves.push(square);
    position = unwrap(play(position, square)).after;
  }
  return moves;
}

/** The slowest of ten live moves, asked for a little apart. */
async function slowestLiveMove(pool: Pool): Promise<number> {
  let slowest = 0;
  for (let seed = 0; seed < 10; seed += 1) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    slowest = Math.max(slowest, (await timed(clubMove(pool, START, seed)))[1]);
  }
  return slowest;
}

async function timeGame(pool: Pool, seed: number): Promise<object> {
  const moves = await clubGame(pool, seed);
  const liveAlone = await slowestLiveMove(pool);
  const reviewing = reviewGame({ start: START, moves, opening: 0 }, (questions) =>
    pool.run('othelloJudge', { questions }, ANALYSIS),
  );
  const [[review, reviewMs], liveBeside] = await Promise.all([
    timed(reviewing),
    slowestLiveMove(pool),
  ]);
  const before = process.cpuUsage();
  const gif = await pool.run('othelloReplay', { moves }, ANALYSIS);
  const { user, system } = process.cpuUsage(before);
  const file = Buffer.alloc(MOST_ATTACHMENT_BYTES, `${formatTranscript(moves)}\n`);
  const survey = { input: file, wanted: 1, search: '', mostListed: 25 };
  const [, readMs] = await timed(pool.run('othelloSurvey', survey, ANALYSIS));
  return {
    'review ms': reviewMs,
    'exact moves': review.verdicts.filter(({ exact }) => exact).length,
    'live move ms, alone': liveAlone,
    'during the review': liveBeside,
    'replay CPU ms': Math.round((user + system) / 1000),
    'replay KB': Math.round(gif.length / 1024),
    '2 MB file ms': readMs,
  };
}

type Search = Readonly<{ exact: boolean; ms: number; cpuMs: number }>;

async function timeOutlooks(pool: Pool, seed: number): Promise<Search[]> {
  const searches: Search[] = [];
  for (const { before: position } of playLine(START, await clubGame(pool, seed))) {
    const before = process.cpuUsage();
    const [{ exact }, ms] = await timed(pool.run('othelloOutlook', { position }, ANALYSIS));
    const { user, system } = process.cpuUsage(before);
    searches.push({ exact, ms, cpuMs: Math.round((user + system) / 1000) });
  }
  return searches;
}

export const coachBench = new Command('coach')
  .description('time whole Othello reviews and replays on one worker, and live moves beside them')
  .action(async () => {
    const pool = createPool(1, taskFilesOf(ENTRIES));
    const rows: object[] = [];
    for (let seed = 1; seed <= GAMES; seed += 1) rows.push(await timeGame(pool, seed));
    await pool.close();
    console.table(rows);
  });

coachBench
  .command('analysis')
  .description(
    'time the analysis board’s values on one idle worker, in every position of some games',
  )
  .action(async () => {
    const pool = createPool(1, taskFilesOf(ENTRIES));
    const searches: Search[] = [];
    for (let seed = 1; seed <= GAMES; seed += 1) searches.push(...(await timeOutlooks(pool, seed)));
    await pool.close();
    const summaryOf = (isExact: boolean): object => {
      const own = searches.filter(({ exact }) => exact === isExact);
      const [cpu, wall] = [own.map(({ cpuMs }) => cpuMs), own.map(({ ms }) => ms)];
      return {
        positions: own.length,
        'median CPU ms': cpu.sort((a, b) => a - b)[own.length >> 1],
        'most CPU ms': Math.max(...cpu),
        'most ms': Math.max(...wall),
      };
    };
    console.table({ estimated: summaryOf(false), exact: summaryOf(true) });
  });

coachBench
  .command('verdicts')
  .description('review games of strengths 3 to 10, and count the mistakes that get a reason')
  .option('--games <count>', 'games to review', wholeNumber(1, 10_000), 64)
  .option(
    '--check <count>',
    'of those, how many to review again at length',
    wholeNumber(0, 10_000),
    0,
  )
  .option('--journal <file>', 'keep the long reviews here, and take up an unfinished check')
  .action(({ games, check, journal }: { games: number; check: number; journal?: string }) =>
    measureVerdicts(games, check, journal),
  );
