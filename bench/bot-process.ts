import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../src/core/package.js';
import type { StandIn } from '../src/stand-in/index.js';
import type { Question, Vitals } from './probe.js';

export interface Launch {
  /** The program and its arguments. Pinflip's own, unless given. */
  readonly command?: readonly [string, ...string[]];
  /** An empty folder, so that no `.env` is read. */
  readonly folder: string;
  readonly environment: Readonly<Record<string, string>>;
  readonly nodeOptions?: readonly string[];
  /** Hears each line of standard output and standard error. */
  readonly onLine: (line: string) => void;
}

/** A bot in a process of its own, pointed at a stand-in. */
export interface BotProcess {
  readonly pid: number;
  /** False if it exits before it says that it is online. */
  readonly online: Promise<boolean>;
  readonly exited: Promise<void>;
  ask(question: Question): Promise<Vitals>;
  stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void>;
}

export function launchBot(discord: StandIn, launch: Launch): BotProcess {
  const [program, ...args] = launch.command ?? [packageFile('dist/src/cli/main.js'), 'start'];
  const probe = pathToFileURL(packageFile('dist/bench/probe.js')).href;
  const child = fork(program, args, {
    cwd: launch.folder,
    env: { ...launch.environment, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
    execArgv: ['--expose-gc', '--import', probe, ...(launch.nodeOptions ?? [])],
    silent: true,
  });
  const exited = new Promise<void>((resolve) => child.once('close', () => resolve()));
  const announced = new Promise<boolean>((resolve) => {
    for (const input of [child.stdout, child.stderr].filter((stream) => stream !== null)) {
      createInterface({ input }).on('line', (line) => {
        launch.onLine(line);
        if (line.includes(' is online')) resolve(true);
      });
    }
  });

  return {
    pid: child.pid ?? 0,
    online: Promise.race([announced, exited.then(() => false)]),
    exited,
    async ask(question) {
      child.send(question);
      const [vitals] = (await once(child, 'message', {
        signal: AbortSignal.timeout(120_000),
      })) as [Vitals];
      return vitals;
    },
    stop(signal) {
      child.kill(signal);
      return exited;
    },
  };
}
