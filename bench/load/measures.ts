import { textOf, type Message } from '../../src/stand-in/index.js';
import type { Vitals } from '../probe.js';
import { askAtMidnight } from './burst.js';
import { spendEvening } from './evening.js';
import { picturesInFull } from './games.js';
import { makeMove, p99Of, sendMoves, type Traffic } from './traffic.js';
import { atVenue, type Plan, type Venue } from './venue.js';

export interface Size {
  /** Of a timed stretch of Pinflip's. */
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
const BUSY_RATE = 100;
const TARGETS = { p99Ms: 50, pictures: 3.3, peakMb: 250, shareOfCpu: 0.16, timesTheRate: 6 };
/** For the highest rate. One of the baseline's redraws alone can take the 50 ms above. */
const BEARABLE_P99_MS = 250;
/** Slow enough that neither bot queues, and that no frame is shed. */
const GENTLE_RATE = 20;

const round = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');
const count = (value: number): string => value.toLocaleString('en');

/** Ours, and the baseline's if it has one. */
type Values = readonly [number, number?];

function figure(
  measure: string,
  [ours, theirs]: Values,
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

const atMost = (measure: string, values: Values, most: number): Figure =>
  figure(measure, values, `≤ ${round(most)}`, values[0] <= most);

const atLeast = (measure: string, values: Values, least: number): Figure =>
  figure(measure, values, `≥ ${round(least)}`, values[0] >= least);

/** Measures Pinflip and then the baseline. Gives a function that reads one figure from both. */
async function onBoth<Result>(
  plan: Omit<Plan, 'bot'>,
  measure: (venue: Venue, bot: Plan['bot']) => Promise<Result>,
): Promise<(read: (result: Result) => number) => [number, number]> {
  const ours = await atVenue({ ...plan, bot: 'pinflip' }, (venue) => measure(venue, 'pinflip'));
  const theirs = await atVenue({ ...plan, bot: 'baseline' }, (venue) => measure(venue, 'baseline'));
  return (read) => [read(ours), read(theirs)];
}

/** The baseline has little code to compile, and one move of its is much like another. */
const shortened = (seconds: number, bot: Plan['bot']): number =>
  bot === 'baseline' ? seconds / 4 : seconds;

/** Compiles the bot's code and fills its caches. Few moves wait at once, so that it never falls behind. */
const warmUp = (venue: Venue, seconds: number): Promise<Traffic> =>
  sendMoves(venue, BUSY_RATE, seconds, 3);

const steady: Measure = async ({ seconds }) => {
  const both = await onBoth({ games: GAMES }, async (venue, bot) => {
    await warmUp(venue, shortened(seconds, bot) / 2);
    const traffic = await sendMoves(venue, BUSY_RATE, shortened(seconds, bot));
    return { ...traffic, ...(await venue.bot.ask('vitals')) };
  });
  const late = both((it) => (100 * it.late) / it.moves);
  return [
    atMost(
      '1,000 games, 100 moves a second: first response p99, ms',
      both((it) => it.p99Ms),
      TARGETS.p99Ms,
    ),
    figure('  responses past 3 s, %', late, '0', late[0] === 0),
    atMost(
      '  peak memory, MB',
      both((it) => it.peakMb),
      TARGETS.peakMb,
    ),
    atLeast(
      '  pictures a move',
      both((it) => it.picturesPerMove),
      TARGETS.pictures,
    ),
  ];
};

/** Narrows a range of eight to one down to 7%. */
const HALVINGS = 5;

/** The best rate that held, from a quarter to twice of what a move's CPU time suggests. 0 if none did. */
async function mostMoves(
  venue: Venue,
  bot: Plan['bot'],
  seconds: number,
  leastPictures = 0,
): Promise<number> {
  const { cpuMsPerMove } = await warmUp(venue, shortened(seconds, bot) / 2);
  let [low, high, held] = [250 / cpuMsPerMove, 2000 / cpuMsPerMove, 0];
  for (let tries = 0; tries < HALVINGS; tries += 1) {
    const rate = Math.sqrt(low * high);
    const { p99Ms, picturesPerMove } = await sendMoves(venue, rate, seconds / 4);
    if (p99Ms <= BEARABLE_P99_MS && picturesPerMove >= leastPictures) [low, held] = [rate, rate];
    else high = rate;
  }
  return held;
}

const throughput: Measure = async ({ seconds }) => {
  const animated = await atVenue({ bot: 'pinflip', games: GAMES }, (venue) =>
    mostMoves(venue, 'pinflip', seconds, TARGETS.pictures),
  );
  const both = await onBoth({ games: GAMES, animation: 'off' }, (venue, bot) =>
    mostMoves(venue, bot, seconds),
  );
  const [ours, theirs] = both((rate) => rate);
  return [
    figure('Most moves a second at a p99 of 250 ms, with 3.3 pictures each', [animated]),
    figure('  with animation off', [ours, theirs]),
    atLeast('  times the baseline', [ours / theirs], TARGETS.timesTheRate),
  ];
};

async function gentleCost(venue: Venue, seconds: number): Promise<Traffic> {
  await warmUp(venue, 1.5 * seconds);
  return sendMoves(venue, GENTLE_RATE, seconds);
}

const cpu: Measure = async ({ seconds }) => {
  const both = await onBoth({ games: GAMES }, (venue, bot) =>
    gentleCost(venue, shortened(seconds, bot)),
  );
  const [ours, theirs] = both((it) => it.cpuMsPerMove);
  // The margin is for chance in a few hundred moves.
  const unshed = picturesInFull() - 0.1;
  return [
    figure('CPU for a move, ours fully animated, ms', [ours, theirs]),
    atLeast(
      '  pictures a move',
      both((it) => it.picturesPerMove),
      unshed,
    ),
    atMost('  share of the baseline', [ours / theirs], TARGETS.shareOfCpu),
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
    atMost('  times that with 1,000 games and none', [many / few], 1.3),
  ];
};

const SERVERS = 3;
const EVENING_P99_MS = 100;

const evening: Measure = async ({ seconds }) => {
  const { latencies, late, requests } = await atVenue(
    { bot: 'pinflip', games: GAMES },
    async (venue) => {
      await spendEvening(venue, SERVERS, seconds);
      return spendEvening(venue, SERVERS, 4 * seconds);
    },
  );
  return [
    atMost(
      'An evening of every pastime: first response p99, ms',
      [p99Of(latencies)],
      EVENING_P99_MS,
    ),
    figure('  responses past 3 s', [late], '0', late === 0),
    ...[...requests].map(([name, made]) => figure(`  requests for ${name}`, [made])),
  ];
};

const SAMPLES = 30;
/** The bounded caches fill during the first samples. */
const FILLING = 20;
const NOISE = 1.05;

const memory: Measure = async ({ manyGames, finished, memoryMinutes }) => {
  const samples = await atVenue({ bot: 'pinflip', games: manyGames, finished }, async (venue) => {
    const taken: Vitals[] = [];
    while (taken.length < SAMPLES) {
      await spendEvening(venue, SERVERS, (memoryMinutes * 60) / SAMPLES);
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
        '  times that a little past half-way',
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

export const MEASURES = { steady, evening, throughput, cpu, scale, master, burst, memory };
