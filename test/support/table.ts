import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { startBot, type Surroundings } from '../../src/app.js';
import { readConfig } from '../../src/config.js';
import { createLog } from '../../src/core/log.js';
import { seededRandom } from '../../src/core/random.js';
import { PEGS, pegsOf } from '../../src/games/mastermind/rules.js';
import { startStandIn, type StandIn } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { openApiCheck } from './openapi.js';
import { borrowThread } from './threads.js';

const checkBody = openApiCheck();

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let migrated: Buffer | undefined;

/** The path of an empty SQLite database. It is a copy, which costs far less than migrating. */
export async function migratedDatabase() {
  const path = join(scratchFolder(), 'pinflip.db');
  if (migrated === undefined) {
    await (await openDatabase(path)).destroy();
    migrated = readFileSync(path);
  } else writeFileSync(path, migrated, { mode: 0o600 });
  return path;
}

/** A stand-in that goes when the test ends, and fails the test if the bot broke a rule. */
export async function strictStandIn(options: Parameters<typeof startStandIn>[0] = {}) {
  // Tests play faster than people do, on machines that may be busy.
  const discord = await startStandIn({
    checkBody,
    rateLimits: false,
    deadline: 60_000,
    ...options,
  });
  onTestFinished(async () => {
    await discord.stop();
    expect(discord.violations).toEqual([]);
  });
  return discord;
}

/** Starts a bot on what a process left in its database, for a tenth of the cost of another process. */
export async function takeOver(discord: StandIn, DATABASE_URL: string, environment = {}) {
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, WORKERS: '1' };
  const bot = await startBot(readConfig({ ...settings, DATABASE_URL, ...environment }), {
    log: createLog('silent'),
    newThread: borrowThread,
    awake: () => performance.now(),
    isUnderPressure: () => false,
    frameGapMs: 10,
    sweepPauseMs: 100,
  });
  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= bot.stop());
  onTestFinished(stop);
  return { stop };
}

interface TableOptions extends Partial<
  Pick<Surroundings, 'games' | 'frameGapMs' | 'sweepPauseMs' | 'isUnderPressure'>
> {
  readonly standIn?: Parameters<typeof startStandIn>[0];
  readonly environment?: Record<string, string>;
  /** Where the shared clock starts. */
  readonly startAt?: number;
  /** Without this, a line at the level of errors fails the test. */
  readonly expectErrors?: boolean;
}

/** In slices, so that one stall of a busy machine cannot pass for silence. */
async function pause(ms: number) {
  for (let slice = 0; slice < 10; slice += 1) await sleep(Math.max(4, ms / 10));
}

/** The real bot in this process, on a real database, logged in to a stand-in. */
export async function setTable(options: TableOptions = {}) {
  // Sweeping more often than this costs the suite more than waiting does.
  const { games = GAMES, frameGapMs = 10, sweepPauseMs = 100 } = options;
  let skew = options.startAt === undefined ? 0 : options.startAt - Date.now();
  const now = () => Date.now() + skew;
  let skipped = 0;
  const awake = () => performance.now() + skipped;
  const discord = await strictStandIn({ now, ...options.standIn });

  const logs: string[] = [];
  const log = createLog('trace', { write: (line) => void logs.push(line) });
  const rigged: number[] = [];
  const seeded = seededRandom(1);
  const random = (bound: number) => rigged.shift() ?? seeded(bound);
  const config = readConfig({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: await migratedDatabase(),
    WORKERS: '1',
    ...options.environment,
  });

  // A busy test machine must not cost a test its frames.
  const isUnderPressure = options.isUnderPressure ?? (() => false);
  const pace = { now, awake, frameGapMs, sweepPauseMs, isUnderPressure };
  const start = () => startBot(config, { games, random, log, newThread: borrowThread, ...pace });
  let bot = await start();
  onTestFinished(async () => {
    await bot.stop();
    const errors = logs.filter((line) => JSON.parse(line).level >= 50);
    if (!options.expectErrors) expect(errors).toEqual([]);
  });

  const channel = discord.channel();
  const seat = (name: string) => ({
    ...discord.member(name),
    ...discord.member(name).in(channel),
    /** As messages show them. */
    named: `**${name}**`,
  });
  return {
    discord,
    channel,
    config,
    logs,
    now,
    awake,
    ann: seat('ann'),
    bob: seat('bob'),
    eve: seat('eve'),
    /** Makes the next random code this one. It must be for a game with repeats. */
    rigSecret: (code: string) => rigged.push(...pegsOf(code).map((peg) => PEGS.indexOf(peg))),
    /** Lets time pass for both the bot and the stand-in. */
    skip: (ms: number) => {
      skew += ms;
      skipped += ms;
    },
    /** Moves the clock while the bot stands still, as a sleep does, or someone who sets it. */
    jump: (ms: number) => void (skew += ms),
    async restart(whileDown?: () => unknown) {
      await bot.stop();
      await whileDown?.();
      bot = await start();
    },
    /**
     * Waits until a round of upkeep and three frame gaps bring no request. It is how a test shows
     * that something did not happen; for what should happen, there is `discord.until`.
     */
    async quiet() {
      for (let count = -1; count !== discord.requests.length;) {
        count = discord.requests.length;
        await pause(0);
        await bot.runUpkeep();
        await pause(3 * frameGapMs);
      }
    },
  };
}

export type Table = Awaited<ReturnType<typeof setTable>>;
