import type { MessageComponentInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Quicker than anyone can see what their first tap did, and choose again. */
const DOUBLE_TAP_MS = 400;

/** Whether a tap is the second half of a double tap. Any other is noted as a first half. */
export type DoubleTaps = (tap: MessageComponentInteraction) => boolean;

export function watchDoubleTaps(): DoubleTaps {
  const lastTaps = new LRUCache<string, number>({ max: 10_000 });
  // Discord's timestamps, since two taps that were held up may reach us together, or out of order.
  return ({ message, user, createdTimestamp }) => {
    const key = `${message.id} ${user.id}`;
    const isSecond = Math.abs(createdTimestamp - (lastTaps.get(key) ?? 0)) < DOUBLE_TAP_MS;
    if (!isSecond) lastTaps.set(key, createdTimestamp);
    return isSecond;
  };
}
