// A server may have only so many active threads, so ours are archived once their games are over.

import { Routes, SnowflakeUtil, type Client, type ThreadChannel } from 'discord.js';
import { DAY, MINUTE } from '../../core/time.js';
import { failureOf } from '../api/errors.js';
import type { Services } from '../interactions/context.js';

/** Time for a word, a review or a rematch. */
const AFTER_GAME = 10 * MINUTE;

export function createArchiving(services: Services, client: Client<true>): () => Promise<void> {
  const { games, store, channels, now, log } = services;
  const nextLook = new WeakMap<ThreadChannel, number>();

  /** If nothing more is played in it. */
  async function dueAt({ id, archiveTimestamp }: ThreadChannel): Promise<number> {
    let endedAt = SnowflakeUtil.timestampFrom(id);
    if ((await store.groups.live(id)).length > 0) return now() + AFTER_GAME;
    for (const { game } of games) {
      if (await store.matches.inSlot(game.name, id)) return now() + AFTER_GAME;
      const last = await store.matches.lastFinished(game.name, id);
      endedAt = Math.max(endedAt, last?.ending?.at ?? 0);
    }
    // Whoever brought it back has a use for it.
    const revivedAt = archiveTimestamp ?? 0;
    return revivedAt >= endedAt + AFTER_GAME ? revivedAt + DAY : endedAt + AFTER_GAME;
  }

  return async () => {
    for (const thread of client.channels.cache.values()) {
      if (!thread.isThread() || thread.ownerId !== client.user.id) continue;
      if (thread.archived || thread.locked || now() < (nextLook.get(thread) ?? 0)) continue;
      const due = await dueAt(thread);
      nextLook.set(thread, due);
      if (now() < due) continue;
      await channels
        .patch(Routes.channel(thread.id), { body: { archived: true } })
        .catch((error: unknown) => {
          log.warn({ error }, 'A thread could not be archived');
          if (failureOf(error) !== 'passing') nextLook.set(thread, now() + DAY);
        });
    }
  };
}
