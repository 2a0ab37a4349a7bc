import type { RateLimitData } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../core/time.js';

export const MOST_WAITS = 8;

/**
 * A channel's bucket refills in five seconds. For an edit that waits longer, the presenter does the
 * waiting. A new thread may wait for minutes, and its players are told.
 */
const MOST_DELAY = 6 * SECOND;

/** A wait that begins this soon after the last one ended is taken for the same request's. */
const SAME_REQUEST = 2 * SECOND;

/** For `rejectOnRateLimit`. Left alone, discord.js waits out 429s and retries for ever. */
export function limitWaits(): (limit: RateLimitData) => boolean {
  const runs = new LRUCache<string, { count: number; since: number }>({
    max: 10_000,
    ttl: SAME_REQUEST,
  });
  return ({ method, url, retryAfter }) => {
    const now = performance.now();
    const { count, since } = runs.get(url) ?? { count: 0, since: now };
    const isAwaited = method === 'PATCH' || url.endsWith('/threads');
    if (count >= MOST_WAITS || (isAwaited && now + retryAfter - since > MOST_DELAY)) {
      runs.delete(url);
      return true;
    }
    runs.set(
      url,
      { count: count + 1, since },
      { ttl: Math.ceil(Math.max(0, retryAfter)) + SAME_REQUEST },
    );
    return false;
  };
}
