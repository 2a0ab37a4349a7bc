import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.js';
import type { Cluster } from '../../test/support/postgres.js';
import type { Supervisor } from './supervisor.js';

export type Blow = 'kill' | 'worker' | 'outage';

export interface Havoc {
  /** How many of each blow to strike. */
  readonly blows: Readonly<Record<Blow, number>>;
  readonly bot: Supervisor;
  /** Without one, an outage is a full disk. */
  readonly cluster: Cluster | null;
  readonly random: Random;
  /** From 0 to 1, how much of the play is over. */
  readonly progress: () => number;
}

const OUTAGE_MS = 2500;
const MOST_DELAY_MS = 1500;
const ONE_KILLED_AGAIN_IN = 8;

export const canFillDisk = (): boolean => spawnSync('prlimit', ['--version']).status === 0;

/** To the process, a limit of one byte on a file's size is a disk that takes no more writes. */
function limitFileSize(pid: number, bytes: 1 | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

/** Strikes the blows in a seeded order, spread over the play. Gives how many of each landed. */
export async function wreak({
  blows,
  bot,
  cluster,
  random,
  progress,
}: Havoc): Promise<Record<Blow, number>> {
  const landed = { kill: 0, worker: 0, outage: 0 };
  const strikes: Record<Blow, () => Promise<void>> = {
    async kill() {
      await bot.kill();
      landed.kill += 1;
      if (random(ONE_KILLED_AGAIN_IN) > 0) return;
      await sleep(random(MOST_DELAY_MS));
      await bot.kill();
      landed.kill += 1;
    },
    async worker() {
      // A worker is started only when it is first needed.
      for (let tries = 0; tries < 20; tries += 1) {
        const running = await bot.whenUp();
        const before = (await running.ask('vitals')).workersKilled;
        if ((await running.ask('kill-worker')).workersKilled > before)
          return void (landed.worker += 1);
        await sleep(250);
      }
    },
    async outage() {
      const { pid } = await bot.whenUp();
      if (cluster === null) limitFileSize(pid, 1);
      else await cluster.stop();
      await sleep(OUTAGE_MS);
      if (cluster === null) limitFileSize(pid, 'unlimited');
      else await cluster.start();
      landed.outage += 1;
      // What could not be written is known to this process alone, until its next sweep.
      await sleep(OUTAGE_MS);
    },
  };

  const order = (Object.keys(blows) as Blow[])
    .flatMap((blow) =>
      Array.from({ length: blows[blow] }, () => ({ blow, at: random(850) / 1000 })),
    )
    .sort((a, b) => a.at - b.at);
  for (const { blow, at } of order) {
    while (progress() < at) await sleep(50);
    await bot.whenUp();
    await sleep(random(MOST_DELAY_MS));
    await strikes[blow]();
  }
  return landed;
}
