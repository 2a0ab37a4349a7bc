import { STALL_MS } from '../core/awake.js';
import type { Clock } from '../core/time.js';
import type { Shards, SweepStorage } from './storage.js';

/** Gives a moment, seconds ago at most, when every shard was alive. Null if one is not. */
export type Pulse = () => Promise<number | null>;

export interface PresenceParts {
  readonly storage: SweepStorage;
  readonly shards: Shards;
  readonly pulse: Pulse;
  readonly now: Clock;
  /** Keeps step with `now`, unless the process stands still or the system's clock is set. */
  readonly awake: Clock;
}

/**
 * Time counts against a player only between two checks that found us within reach, with no break
 * between them. All other time is given back, whatever its cause. A check gives the moment up to
 * which deadlines may be enforced, or null if there is none.
 */
export function createPresence(parts: PresenceParts): () => Promise<number | null> {
  const { storage, shards, pulse, now, awake } = parts;
  /** How far apart the two clocks were at the last check. Null unless that check went well. */
  let lastOffset: number | null = null;

  return async () => {
    const before = lastOffset;
    lastOffset = null;
    const aliveAt = await pulse();
    if (aliveAt === null) return null;

    const offset = now() - awake();
    const isUnbroken = before !== null && Math.abs(offset - before) < STALL_MS;
    // A database that fails this write fails the players too, and so counts as a break.
    await (isUnbroken ? storage.beat(shards, aliveAt) : storage.creditDowntime(shards, now()));
    lastOffset = offset;
    return aliveAt;
  };
}
