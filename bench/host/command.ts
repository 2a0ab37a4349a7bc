import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { packageFile } from '../../src/core/package.js';
import { SECOND } from '../../src/core/time.js';
import { IDLE_MS } from '../../src/workers/thread.js';
import { sendMoves } from '../load/traffic.js';
import { atVenue, type Plan, type Venue } from '../load/venue.js';
import { peakOfInstall, SMALL_HEAP } from './install.js';
import { joinServers, loseSession, playMaster, reviewGame } from './serving.js';
import { answerFirst, checkGame, medianStarts, printVersion } from './starting.js';

const HOST_MB = 512;
/** `npm start` keeps npm itself running beside the bot. */
const NPM_MB = 72;
const IDLE_MB = 140;
const SERVERS = 2000;
const GAMES = 200;
/** Each game has a move every 20 s. */
const MOVES_A_SECOND = 10;
const SECONDS = 30;
const MASTER_MOVES = 10;

function printRow(measure: string, ...cells: string[]): void {
  console.log([measure.padEnd(62), ...cells.map((cell) => cell.padStart(9))].join(' ').trimEnd());
}

function report(measure: string, ours: number, theirs?: number, most?: number): void {
  const isMet = most === undefined || ours <= most;
  const verdict = most === undefined ? [] : [`≤ ${most}`, isMet ? 'met' : 'MISSED'];
  printRow(measure, ours.toFixed(0), theirs?.toFixed(0) ?? '', ...verdict);
  if (!isMet) process.exitCode = 1;
}

async function install(): Promise<void> {
  const [ours, theirs] = [await peakOfInstall(), await peakOfInstall('--ignore-scripts')];
  report('npm ci: peak of all its processes, MB', ours, theirs, HOST_MB);
}

const residentMb = async ({ bot }: Venue): Promise<number> => (await bot.ask('vitals')).residentMb;

async function idle(): Promise<void> {
  const idleMb = (bot: Plan['bot']): Promise<number> => atVenue({ bot, games: 0 }, residentMb);
  report('An idle bot, MB', await idleMb('pinflip'), await idleMb('baseline'), IDLE_MB);
}

type Served = Record<'serverKb' | 'late' | 'servingMb' | 'restedMb' | 'peakMb', number>;

function serve(bot: Plan['bot']): Promise<Served> {
  // The baseline might not live in so small a heap.
  const nodeOptions = bot === 'pinflip' ? SMALL_HEAP : [];
  return atVenue({ bot, games: GAMES, nodeOptions }, async (venue) => {
    const before = await venue.bot.ask('vitals-after-gc');
    await joinServers(venue, SERVERS);
    const after = await venue.bot.ask('vitals-after-gc');
    const searches = bot === 'pinflip' ? [reviewGame(venue), playMaster(venue, MASTER_MOVES)] : [];
    const [{ late }] = await Promise.all([sendMoves(venue, MOVES_A_SECOND, SECONDS), ...searches]);
    const servingMb = await residentMb(venue);
    await loseSession(venue);
    const { peakMb } = await venue.bot.ask('vitals');
    if (searches.length > 0) await sleep(IDLE_MS + SECOND);
    const serverKb = (1000 * (after.heapMb - before.heapMb)) / SERVERS;
    return { serverKb, late, servingMb, peakMb, restedMb: await residentMb(venue) };
  });
}

async function serving(): Promise<void> {
  const [ours, theirs] = [await serve('pinflip'), await serve('baseline')];
  const measure = '2,000 servers, 200 games, a review and master: peak, MB';
  report(measure, ours.peakMb, theirs.peakMb, HOST_MB - NPM_MB);
  report('  responses past 3 s', ours.late, theirs.late, 0);
  report('  heap for each server, KB', ours.serverKb, theirs.serverKb);
  report('  after the last move, MB', ours.servingMb, theirs.servingMb);
  report('  once the worker has gone, MB', ours.restedMb);
}

interface Options {
  readonly beside?: string;
}

async function starting({ beside }: Options): Promise<void> {
  const checkouts = [packageFile(''), ...(beside === undefined ? [] : [resolve(beside)])];
  for (const [measure, start] of [
    ['--version: CPU beyond bare Node, ms', printVersion],
    ['othello check on one game: CPU beyond bare Node, ms', checkGame],
    ['From launch to the first answer: CPU, ms', answerFirst],
  ] as const) {
    const [ours = NaN, theirs] = await medianStarts(start, checkouts);
    report(measure, ours, theirs);
  }
}

const MEASURES = { install, starting, idle, serving };
type Name = keyof typeof MEASURES;
const NAMES = Object.keys(MEASURES) as Name[];

/** Whatever this process starts is then held to that core too. */
function keepToOneCore(): void {
  const core = /Cpus_allowed_list:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1];
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core ?? '0', String(process.pid)]);
}

export const hostBench = new Command('host')
  .description('whether installing, starting and serving fit one core and 512 MB; needs Linux')
  .addArgument(new Argument('[measures...]').choices(NAMES))
  .option('--beside <folder>', 'another built checkout, as the baseline for starting')
  .action(async (names: Name[], options: Options) => {
    keepToOneCore();
    printRow('', 'Pinflip', 'Baseline', 'Target');
    for (const name of names.length > 0 ? names : NAMES) await MEASURES[name](options);
  });
