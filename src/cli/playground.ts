import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { requireAccess } from '../store/access.js';

interface Options {
  readonly port?: number;
  readonly open?: boolean;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened, so open that address yourself.'))
    .unref();
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

export async function runPlayground({ port, open = true }: Options = {}): Promise<void> {
  // Loaded here, so that the help starts without the bot and the stand-in.
  const { pinflip } = await import('../playground/pinflip.js');
  const { startPlayground } = await import('../playground/playground.js');
  const folder = resolve('data/playground');
  requireAccess(join(folder, 'channels.bin'), 'write');
  const playground = await startPlayground(pinflip(), { folder, port });

  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopping ??= playground.stop().then(() => process.exit());
    });
  }
  console.log(`The playground is at ${playground.url}`);
  console.error('It runs on this machine alone, not on Discord. Press Ctrl+C to stop it.');
  if (open && process.stdout.isTTY) openBrowser(playground.url);
}

export const playgroundCommand = new Command('playground')
  .description('Play the bot in a browser, on a local stand-in for Discord')
  .option('--port <number>', 'the port to listen on', readPort)
  .option('--no-open', 'do not open a browser')
  .action(runPlayground);
