// A program taps faster than a finger can. Its taps are dated as a person's would be, with no waiting.

import { LRUCache } from 'lru-cache';

/** An unhurried person's least time between two taps. */
export const HUMAN_TAP_GAP_MS = 400;

/** A tap's id, from the one that the clock gave it. `afterMs` dates it from the finger's last tap. */
export type DateTap = (id: string, finger: string, afterMs?: number) => string;

/** A snowflake's time is above these bits. */
const LOW_BITS = 22n;
/** The clock's own ids never count this high within a millisecond. */
const REDATED = 1n << (LOW_BITS - 1n);

export function createTapTimes(gapMs: number): DateTap {
  const lastTaps = new LRUCache<string, number>({ max: 10_000 });
  let count = 0n;
  return (id, finger, afterMs) => {
    const now = Number(BigInt(id) >> LOW_BITS);
    const last = lastTaps.get(finger);
    const at =
      last === undefined
        ? now
        : afterMs === undefined
          ? Math.max(now, last + gapMs)
          : last + afterMs;
    lastTaps.set(finger, at);
    if (at === now) return id;
    count += 1n;
    return String((BigInt(at) << LOW_BITS) | REDATED | (count % REDATED));
  };
}
