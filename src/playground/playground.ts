import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf, UserError } from '../core/user-error.js';
import type { Settings } from '../stand-in/hub.js';
import { type RunningHub, serveWorld } from '../stand-in/hub-server.js';
import { addLounge, forgetOldMessages, loadWorld, populate, saveWorld } from './community.js';
import { keepTabsInStep } from './live.js';
import { siteHandler } from './site.js';

const DEFAULT_PORT = 7464;
const SAVE_DELAY = 250;

export interface Stoppable {
  stop(): Promise<void>;
}

/** All that the playground knows of the bot that it hosts. */
export interface Guest {
  readonly name: string;
  /** A PNG. */
  readonly avatar: Buffer;
  /** Commands for an empty channel to suggest. */
  readonly examples: readonly string[];
  readonly start: (login: { apiUrl: string; token: string; folder: string }) => Promise<Stoppable>;
}

export interface PlaygroundOptions {
  /** Where its channels, and the bot's own data, are kept. */
  readonly folder: string;
  /** Without one, the default port, or any other if that is busy. */
  readonly port?: number | undefined;
  readonly standIn?: Partial<Settings>;
}

export interface Playground extends Stoppable {
  readonly url: string;
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = busy ? 'is in use' : `cannot be opened (${messageOf(error)})`;
    throw new UserError(`Port ${port} ${cause}. Choose another with --port, or leave it out.`);
  }
}

/** Saves soon after each change, and once more when the function that it gives is called. */
function keepSaved({ hub: { world }, watch }: RunningHub, file: string): () => void {
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    world.channels.forEach(forgetOldMessages);
    saveWorld(file, world);
  }
  watch(() => (timer ??= setTimeout(save, SAVE_DELAY)));
  save();
  return save;
}

export async function startPlayground(
  guest: Guest,
  { folder, port, standIn = {} }: PlaygroundOptions,
): Promise<Playground> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(`The playground cannot keep its data in ${folder}: ${messageOf(error)}`);
  }
  const file = join(folder, 'channels.bin');
  const running = await serveWorld(loadWorld(file, guest.name), standIn);
  const { hub } = running;
  populate(hub);
  addLounge(hub);
  running.watch((change) => {
    if (change.kind === 'violation') console.error(`Discord's rules: ${change.violation.detail}`);
  });

  const server = createServer();
  let bot: Stoppable;
  try {
    server.on('request', siteHandler(running, guest.avatar));
    await listen(server, port);
    bot = await guest.start({ apiUrl: `${hub.origin}/api`, token: hub.settings.token, folder });
  } catch (error) {
    server.close().closeAllConnections();
    await running.stop();
    throw error;
  }
  // Only now, so that a second playground whose bot is refused never writes over the first's file.
  const save = keepSaved(running, file);
  const closeTabs = keepTabsInStep(server, running, guest.examples);

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      closeTabs();
      server.close().closeAllConnections();
      await bot.stop();
      await running.stop();
      save();
    },
  };
}
