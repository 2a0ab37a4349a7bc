import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { StandIn } from '../../src/stand-in/index.js';
import { scratchFolder } from './table.js';

const PROGRAM = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

interface Launch {
  readonly program?: string;
  readonly args?: readonly string[];
  /** The whole environment: nothing is inherited, so a developer's own token cannot get in. */
  readonly environment?: Record<string, string>;
  /** The working directory, where `.env` is read and the database is kept. */
  readonly folder?: string;
}

/** Runs the built program as a process of its own, which is killed when the test ends. */
export function launch({
  program = PROGRAM,
  args = ['start'],
  environment,
  folder = scratchFolder(),
}: Launch = {}) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd: folder,
    env: { ...environment },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));

  function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return exited;
  }
  onTestFinished(async () => {
    await kill();
  });

  /** Waits for standard output to match, and gives the matching text. */
  async function prints(pattern: RegExp) {
    while (!pattern.test(output.stdout)) {
      const ended = await Promise.race([once(child.stdout, 'data').then(() => null), exited]);
      if (ended && !pattern.test(output.stdout)) {
        throw new Error(`The program ended without printing ${pattern}:\n${ended.stderr}`);
      }
    }
    return pattern.exec(output.stdout)![0];
  }

  return { pid: child.pid!, folder, output, exited, kill, prints };
}

/** Starts the built bot on a stand-in, and waits for its install link. */
export async function launchBot(discord: StandIn, options: Launch = {}) {
  const bot = launch({
    ...options,
    environment: {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      WORKERS: '1',
      ...options.environment,
    },
  });
  return { ...bot, installLink: await bot.prints(/https:\S+oauth2\S+(?=\n)/) };
}
