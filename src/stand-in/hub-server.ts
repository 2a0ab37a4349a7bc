import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createFaults } from './faults.js';
import { openGateway } from './gateway.js';
import type { Change, Hub, Settings } from './hub.js';
import { restHandler } from './rest.js';
import { createTapTimes } from './tap-times.js';
import { BOT_ID, type World } from './world.js';

export interface RunningHub {
  readonly hub: Hub;
  /** Calls the listener at each change, until the function that it gives is called. */
  readonly watch: (listener: (change: Change) => void) => () => void;
  readonly stop: () => Promise<void>;
}

/** Shaped like a real token, whose first part is the bot's id. */
function newToken(): string {
  const parts = [Buffer.from(BOT_ID), randomBytes(4), randomBytes(28)];
  return parts.map((part) => part.toString('base64url')).join('.');
}

export async function serveWorld(world: World, options: Partial<Settings>): Promise<RunningHub> {
  const settings: Settings = {
    token: newToken(),
    now: Date.now,
    shards: 1,
    rateLimits: true,
    deadline: 3000,
    lean: false,
    tapGapMs: 0,
    ...options,
  };
  // Any timeout would be sent as a hint, and a client would follow that and not its own setting.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const listeners = new Set<(change: Change) => void>();
  const report = (change: Change): void => listeners.forEach((listener) => listener(change));
  const hub: Hub = {
    settings,
    world,
    report,
    origin: `http://${address}`,
    gateway: openGateway(server, { url: `ws://${address}`, token: settings.token, world }, report),
    faults: createFaults(),
    dateTap: createTapTimes(settings.tapGapMs),
    exchanges: new Map(),
    attachments: new Map(),
  };
  server.on('request', restHandler(hub));

  return {
    hub,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async stop() {
      listeners.clear();
      for (const { settle } of hub.exchanges.values()) settle?.({ kind: 'timeout' });
      hub.gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
