import type { Seat } from '../stand-in/deliver.js';
import { type Channel, isVisibleTo, type User } from '../stand-in/world.js';
import type { Unread } from './protocol.js';

export function markRead({ user, channel }: Seat): void {
  const newest = [...channel.messages.keys()].at(-1);
  if (newest !== undefined) (channel.lastRead ??= new Map()).set(user.id, newest);
}

/** As in Discord, every message in a DM counts as a ping. */
export function unreadIn(channels: readonly Channel[], user: User): Unread {
  const fresh = channels.flatMap(({ messages, lastRead, recipientId }) => {
    const seen = BigInt(lastRead?.get(user.id) ?? 0);
    return [...messages.values()]
      .filter((it) => BigInt(it.id) > seen && it.authorId !== user.id && isVisibleTo(it, user.id))
      .map((it) => recipientId === user.id || it.notified.includes(user.id));
  });
  return { messages: fresh.length, pings: fresh.filter(Boolean).length };
}
