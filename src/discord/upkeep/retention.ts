import { setImmediate as nextTurn } from 'node:timers/promises';
import { Events, type Client } from 'discord.js';
import { DAY, HOUR } from '../../core/time.js';
import { shardsOf } from '../api/client.js';
import type { Services } from '../interactions/context.js';

/** Long enough for a server that removed the bot by mistake to add it again. */
const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Follows which servers have the bot. Each round erases what need no longer be kept. */
export function createRetention(
  { store, now, log }: Services,
  client: Client<true>,
): () => Promise<void> {
  const shards = shardsOf(client);
  let comparedAt = -Infinity;

  function note(saving: Promise<void>): void {
    saving.catch((error: unknown) =>
      log.warn({ error }, 'A server’s coming or going was not saved'),
    );
  }
  // An outage raises other events than these, and leaves the server in the cache.
  client.on(Events.GuildCreate, ({ id }) => note(store.guilds.joined([id])));
  client.on(Events.GuildDelete, ({ id }) => note(store.guilds.removed(id, now())));

  /** Finds what the events missed, above all while the bot was down. */
  async function compare(): Promise<void> {
    const known = new Set(await store.guilds.present(shards));
    await store.guilds.joined([...client.guilds.cache.keys()].filter((id) => !known.has(id)));
    for (const id of known) {
      if (!client.guilds.cache.has(id)) await store.guilds.removed(id, now());
    }
    comparedAt = now();
  }

  return async () => {
    if (Math.abs(now() - comparedAt) >= HOUR) await compare();
    while (await store.sweeps.eraseSpent(shards, now())) await nextTurn();
    for (const id of await store.guilds.removedBefore(shards, now() - KEPT_AFTER_REMOVAL)) {
      if (client.guilds.cache.has(id)) continue;
      await store.guilds.erase(id);
      log.info({ guild: id }, 'Erased a server that removed the bot');
    }
  };
}
