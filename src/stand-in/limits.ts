// What Discord refuses whatever the bot's permissions. A test switches each on with `setLimits`.

import { ApiError } from './errors.js';
import type { Hub } from './hub.js';
import { archiveIfIdle } from './places.js';
import { type Channel, isThread, serverOf } from './world.js';

const ACTIVE_THREADS = 1000;

export function checkUpload({ world }: Hub, channel: Channel): void {
  if (serverOf(world, channel)?.limits?.noUploads) throw new ApiError('uploadsLimited');
  if (world.users.get(channel.recipientId ?? '')?.filtersFiles) throw new ApiError('filtered');
}

export function checkNewThread(hub: Hub, parent: Channel, name: string): void {
  const { badWords = {}, activeThreads = ACTIVE_THREADS } =
    serverOf(hub.world, parent)?.limits ?? {};
  for (const [word, reason] of Object.entries(badWords)) {
    if (name.includes(word)) throw new ApiError(reason);
  }
  const threads = [...hub.world.channels.values()].filter(
    (it) => it.serverId === parent.serverId && isThread(it),
  );
  for (const thread of threads) archiveIfIdle(hub, thread);
  if (threads.filter((it) => !it.archived).length >= activeThreads) throw new ApiError('threadCap');
}

/** Milliseconds until the server may have another thread. */
export function threadWaitIn({ world, settings }: Hub, parent: Channel): number {
  return Math.max(0, (serverOf(world, parent)?.limits?.noThreadsUntil ?? 0) - settings.now());
}
