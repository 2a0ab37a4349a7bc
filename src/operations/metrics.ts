import {
  Events,
  InteractionType,
  RESTEvents,
  type Client,
  type Interaction,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { shardsOf } from '../discord/api/client.js';
import type { Store } from '../store/store.js';
import type { Pool } from '../workers/pool.js';

/** Kept by the bot, since it started. */
export interface Counts {
  readonly framesShed: number;
  readonly floods: number;
}

export interface Watched {
  readonly client: Client;
  readonly channels: REST;
  readonly store: Store;
  readonly pool: Pool;
  readonly counts: Counts;
}

const TOO_MANY_REQUESTS = 429;
const SCOPES = ['user', 'shared', 'global'];
const CALLBACK = /^\/interactions\/(\d+)\//;

const KINDS: Readonly<Record<Interaction['type'], string>> = {
  [InteractionType.ApplicationCommand]: 'command',
  [InteractionType.ApplicationCommandAutocomplete]: 'autocomplete',
  [InteractionType.MessageComponent]: 'tap',
  [InteractionType.ModalSubmit]: 'modal',
};

function timeResponses(client: Client, registers: Registry[]): void {
  const seconds = new Histogram({
    name: 'pinflip_response_seconds',
    help: 'From the arrival of an interaction until Discord has its first response.',
    labelNames: ['kind'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const timers = new LRUCache<string, () => number>({ max: 10_000 });
  client.prependListener(Events.InteractionCreate, ({ id, type }: Interaction) => {
    if (!timers.has(id)) timers.set(id, seconds.startTimer({ kind: KINDS[type] }));
  });
  client.rest.on(RESTEvents.Response, ({ path }, { status }) => {
    const id = CALLBACK.exec(path)?.[1];
    // These two are tried again. Any other refusal, such as for lateness, belongs in the figures.
    if (id === undefined || status === TOO_MANY_REQUESTS || status >= 500) return;
    timers.get(id)?.();
    timers.delete(id);
  });
}

function countRateLimits(rests: readonly REST[], registers: Registry[]): void {
  const refusals = new Counter({
    name: 'pinflip_rate_limited_total',
    help: 'Requests that Discord answered with 429.',
    labelNames: ['scope'],
    registers,
  });
  for (const scope of SCOPES) refusals.inc({ scope }, 0);
  for (const rest of rests) {
    rest.on(RESTEvents.Response, (_request, { status, headers }) => {
      if (status !== TOO_MANY_REQUESTS) return;
      refusals.inc({ scope: headers.get('x-ratelimit-scope') ?? 'user' });
    });
  }
}

export function createMetrics({ client, channels, store, pool, counts }: Watched): Registry {
  const registry = new Registry();
  const registers = [registry];
  const counter = (name: string, help: string, count: keyof Counts): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(counts[count]);
      },
    });
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });

  timeResponses(client, registers);
  countRateLimits([client.rest, channels], registers);
  // Unknown, and not an error, while the database is down: that is when the rest is wanted most.
  gauge('pinflip_live_games', 'Games and challenges running on these shards.', () =>
    client.isReady() ? store.sweeps.countLive(shardsOf(client)).catch(() => NaN) : NaN,
  );
  gauge('pinflip_servers', 'Servers on these shards.', () => client.guilds.cache.size);
  gauge('pinflip_worker_queue', 'Searches waiting for a thread.', () => pool.stats().queued);
  gauge('pinflip_workers_busy', 'Threads that are searching.', () => pool.stats().running);
  counter('pinflip_frames_shed_total', 'Animation frames dropped under pressure.', 'framesShed');
  counter('pinflip_flood_refusals_total', 'Requests refused by the flood limit.', 'floods');
  return registry;
}
