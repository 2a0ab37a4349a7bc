import { textOf, type Message } from '../../src/stand-in/index.js';
import type { Vitals } from '../probe.js';
import { askAtMidnight } from './burst.js';
import { picturesInFull } from './games.js';
import { makeMove, sendMoves, type Traffic } from './traffic.js';
import { atVenue, type Plan, type Venue } from './venue.js';

export interface Size {
  /** Of each timed stretch. */
  readonly seconds: number;
  readonly manyGames: number;
  readonly finished: number;
  readonly memoryMinutes: number;
}

export interface Figure {
  readonly measure: string;
  readonly pinflip: string;
  readonly baseline: string;
  readonly target: string;
  /** Null for a figure that has no target. */
  readonly met: boolean | null;
}

export type Measure = (size: Size) => Promise<Figure[]>;

const GAMES = 1000;
const P99_MS = 250;
/** Slow enough that neither bot queues, and that no frame is shed. */
const GENTLE_RATE = 20;

const round = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');
const count = (value: number): string => value.toLocaleString('en');

function figure(
  measure: string,
  [ours, theirs]: readonly [number, number?],
  target = '',
  met: boolean | null = null,
): Figure {
  return {
    measure,
    pinflip: round(ours),
    baseline: theirs === undefined ? '' : round(theirs),
    target,
    met,
  };
}

/** Measures Pinflip and then the baseline. Gives a function that reads one figure from both. */
async function onBoth<Result>(
  plan: Omit<Plan, 'bot'>,
  measure: (venue: Venue, bot: Plan['bot']) => Promise<Result>,
): Promise<(read: (result: Result) => number) => [number, number]> {
  const ours = await atVenue({ ...plan, bot: 'pinflip' }, (venue) => measure(venue, 'pinflip'));
  const theirs = await atVenue({ ...plan, bot: 'baseline' }, (venue) => measure(venue, 'baseline'));
  return (read) => [read(ours), read(theirs)];
}

/** Runs the bot half busy, so that its code is compiled and its caches filled. Gives a move's CPU time. */
async function warmUp(venue: Venue, seconds: number): Promise<number> {
  const cold = await sendMoves(venue, GENTLE_RATE, seconds / 4);
  return (await sendMoves(venue, 500 / cold.cpuMsPerMove, seconds)).cpuMsPerMove;
}

const steady: Measure = async ({ seconds }) => {
  const both = await onBoth({ games: GAMES }, async (venue) => {
    await warmUp(venue, seconds);
    return { ...(await sendMoves(venue, 100, seconds)), ...(await venue.bot.ask('vitals')) };
  });
  const [p99, late, peak] = [
    both((it) => it.p99Ms),
    both((it) => it.late),
    both((it) => it.peakMb),
  ];
  return [
    figure(
      '1,000 games, 100 moves a second: first response p99, ms',
      p99,
      '≤ 250',
      p99[0] <= P99_MS,
    ),
    figure('  responses past 3 s', late, '0', late[0] === 0),
    figure('  peak memory, MB', peak, '≤ 400', peak[0] <= 400),
    figure(
      '  pictures a move',
      both((it) => it.picturesPerMove),
    ),
  ];
};

/** Doubles the rate until it fails, then halves the gap. Gives the best rate that held. */
async function mostMoves(venue: Venue, seconds: number): Promise<number> {
  const cpuMsPerMove = await warmUp(venue, seconds);
  let [held, failed] = [0, Infinity];
  for (let rate = 1000 / cpuMsPerMove; failed - held > Math.max(1, held * 0.08);) {
    const { p99Ms } = await sendMoves(venue, rate, seconds / 2);
    if (p99Ms <= P99_MS) held = rate;
    else failed = rate;
    rate = failed === Infinity ? rate * 1.5 : (held + failed) / 2;
  }
  return held;
}

const throughput: Measure = async ({ seconds }) => {
  const both = await onBoth({ games: GAMES, animation: 'off' }, (venue) =>
    mostMoves(venue, seconds),
  );
  const [ours, theirs] = both((rate) => rate);
  return [
    figure('Most moves a second at that p99, animation off', [ours, theirs]),
    figure('  times the baseline', [ours / theirs], '≥ 6', ours >= 6 * theirs),
  ];
};

async function gentleCost(venue: Venue, seconds: number): Promise<Traffic> {
  await warmUp(venue, 1.5 * seconds);
  return sendMoves(venue, GENTLE_RATE, seconds);
}

const cpu: Measure = async ({ seconds }) => {
  const both = await onBoth({ games: GAMES }, (venue) => gentleCost(venue, seconds));
  const [ours, theirs] = both((it) => it.cpuMsPerMove);
  const pictures = both((it) => it.picturesPerMove);
  // The margin is for chance in a few hundred moves.
  const least = picturesInFull() - 0.1;
  return [
    figure('CPU for a move, ours fully animated, ms', [ours, theirs]),
    figure('  pictures a move', pictures, `≥ ${least.toFixed(2)}`, pictures[0] >= least),
    figure('  share of the baseline', [ours / theirs], '≤ 0.5', ours <= theirs / 2),
  ];
};

const scale: Measure = async ({ seconds, manyGames, finished }) => {
  // Without animation, the database is a greater share of the cost.
  const costAt = async (plan: Omit<Plan, 'bot'>): Promise<number> =>
    (
      await atVenue({ ...plan, bot: 'pinflip', animation: 'off' }, (venue) =>
        gentleCost(venue, seconds),
      )
    ).cpuMsPerMove;
  const few = await costAt({ games: GAMES });
  const many = await costAt({ games: manyGames, finished });
  return [
    figure(`${count(manyGames)} games and ${count(finished)} finished: CPU for a move, ms`, [many]),
    figure('  times that with 1,000 games and none', [many / few], '≤ 1.3', many <= 1.3 * few),
  ];
};

const SAMPLES = 30;
/** The bounded caches fill during the first samples. */
const FILLING = 10;
const NOISE = 1.05;

const memory: Measure = async ({ manyGames, finished, memoryMinutes }) => {
  const samples = await atVenue({ bot: 'pinflip', games: manyGames, finished }, async (venue) => {
    const taken: Vitals[] = [];
    while (taken.length < SAMPLES) {
      await sendMoves(venue, GENTLE_RATE, (memoryMinutes * 60) / SAMPLES);
      const vitals = await venue.bot.ask('vitals-after-gc');
      taken.push(vitals);
      console.error(
        `${taken.length} of ${SAMPLES}: resident ${round(vitals.residentMb)} MB, heap ${round(vitals.heapMb)} MB`,
      );
    }
    return taken;
  });
  return (['residentMb', 'heapMb'] as const).flatMap((kind) => {
    const meanOf = (part: Vitals[]): number =>
      part.reduce((sum, it) => sum + it[kind], 0) / part.length;
    const [early, last] = [meanOf(samples.slice(FILLING - 5, FILLING)), meanOf(samples.slice(-5))];
    const name = kind === 'heapMb' ? 'Heap' : 'Resident memory';
    return [
      figure(`${name} after ${memoryMinutes} minutes, MB`, [last]),
      figure(
        '  times that a quarter of the way in',
        [last / early],
        `≤ ${NOISE}`,
        last <= early * NOISE,
      ),
    ];
  });
};

const MASTER_GAMES = 200;
const MOST_WAIT_MS = 60_000;

/** Every member moves in the same instant. Gives when each first response and each reply came. */
async function moveAtOnce(
  { discord, tables }: Venue,
  awaitsReplies: boolean,
): Promise<{ responses: number[]; replies: number[] }> {
  const start = performance.now();
  const answered = new Map<string, number>();
  const isAnswered = (board: Message): boolean => !textOf(board).includes('is thinking');
  discord.watch((change) => {
    if (change.kind !== 'message' || answered.has(change.message.channelId)) return;
    if (change.message.embeds.length > 0 && isAnswered(change.message)) {
      answered.set(change.message.channelId, performance.now() - start);
    }
  });
  const turns = await Promise.all(tables.map(makeMove));
  if (awaitsReplies)
    await discord.until(() => answered.size === tables.length, MOST_WAIT_MS).catch(() => false);
  const responses = turns.filter(({ kind }) => kind !== 'timeout').map(({ latency }) => latency);
  return { responses, replies: [...answered.values()] };
}

const master: Measure = async () => {
  const both = await onBoth({ games: MASTER_GAMES, level: 'master' }, (venue, bot) =>
    moveAtOnce(venue, bot === 'pinflip'),
  );
  const late = both(({ responses }) => MASTER_GAMES - responses.length);
  const [arrived] = both(({ replies }) => replies.length);
  const [slowest] = both(({ responses }) => Math.max(...responses));
  const [lastReply] = both(({ replies }) => Math.max(...replies));
  return [
    figure('200 moves against master at once: responses past 3 s', late, '0', late[0] === 0),
    figure('  slowest first response, ms', [slowest]),
    figure('  replies that arrived', [arrived], '200', arrived === MASTER_GAMES),
    figure('  slowest reply, ms', [lastReply]),
  ];
};

const CROWD = 1500;

const burst: Measure = async () => {
  const { late, slowestResponseMs, cpuMs, boards, lastBoardMs } = await atVenue(
    { bot: 'pinflip', games: 0 },
    (venue) => askAtMidnight(venue, CROWD),
  );
  return [
    figure('1,500 ask for the daily puzzle at once: responses past 3 s', [late], '0', late === 0),
    figure('  slowest first response, ms', [slowestResponseMs]),
    figure('  CPU until then, ms', [cpuMs]),
    figure('  boards that arrived', [boards], count(CROWD), boards === CROWD),
    figure('  slowest board, ms', [lastBoardMs]),
  ];
};

export const MEASURES = { steady, throughput, cpu, scale, master, burst, memory };
