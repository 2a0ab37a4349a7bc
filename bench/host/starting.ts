import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.js';
import { startStandIn } from '../../src/stand-in/index.js';
import { launchBot } from '../bot-process.js';
import { randomHistory } from '../load/games.js';

/** Milliseconds of CPU that a checkout's program takes, in a folder of its own. */
export type Start = (program: string, folder: string) => Promise<number> | number;

const ROUNDS = 7;
const TELL_CPU = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  process.stderr.write(String((user + system) / 1000));
});`;

function cpuBeyondNode(folder: string, ...args: string[]): number {
  writeFileSync(join(folder, 'tell.cjs'), TELL_CPU);
  writeFileSync(join(folder, 'empty.cjs'), '');
  const cpuOf = (command: string[]): number => {
    const { status, stderr } = spawnSync(process.execPath, ['-r', './tell.cjs', ...command], {
      cwd: folder,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
    return Number(stderr);
  };
  return cpuOf(args) - cpuOf(['empty.cjs']);
}

export const printVersion: Start = (program, folder) => cpuBeyondNode(folder, program, '--version');

export const checkGame: Start = (program, folder) => {
  const moves = randomHistory(60, seededRandom(3)).history.map(({ text }) => text);
  writeFileSync(join(folder, 'game.txt'), moves.join(''));
  return cpuBeyondNode(folder, program, 'othello', 'check', 'game.txt');
};

export const answerFirst: Start = async (program, folder) => {
  const discord = await startStandIn({ deadline: 60_000 });
  const command = [program, 'start'] as const;
  const bot = launchBot(discord, { command, folder, environment: {}, onLine: () => {} });
  try {
    if (!(await bot.online)) throw new Error(`${program} did not start`);
    await discord.member('ann').in(discord.channel()).type('/othello start');
    return (await bot.ask('vitals')).cpuMs;
  } finally {
    await bot.stop('SIGTERM');
    await discord.stop();
  }
};

/** The median for each built checkout. They take turns, so that a busy spell falls on all alike. */
export async function medianStarts(start: Start, checkouts: readonly string[]): Promise<number[]> {
  const times = checkouts.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, checkout] of checkouts.entries()) {
      const folder = mkdtempSync(join(tmpdir(), 'pinflip-start-'));
      try {
        times[index]?.push(await start(join(checkout, 'dist/src/cli/main.js'), folder));
      } finally {
        rmSync(folder, { recursive: true });
      }
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN);
}
