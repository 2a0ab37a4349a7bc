import { STALL_MS } from '../core/awake.js';
import type { Clock } from '../core/time.js';
import type { Shards, SweepStorage } from './storage.js';

/** Gives a moment, seconds ago at most, when every shard was alive. Null if one is not. */
export type Pulse = () => Promise<number | null>;

export interface Presence {
  /** Gives the moment up to which deadlines may be enforced, or null if there is none. */
  check(shards: Shards): Promise<number | null>;
  /** False from the start of a break until a check has given it back. */
  isUnbroken(): boolean;
}

export interface PresenceParts {
  readonly storage: SweepStorage;
  readonly pulse: Pulse;
  readonly now: Clock;
  /** Keeps step with `now`, unless the process stands still or the system's clock is set. */
  readonly awake: Clock;
}

/**
 * Time counts against a player only between two checks that found us within reach, with no break
 * between them. All other time is given back, whatever its cause.
 */
export function createPresence({ storage, pulse, now, awake }: PresenceParts): Presence {
  /** How far apart the two clocks were at the last check. Null unless that check went well. */
  let lastOffset: number | null = null;

  const isUnbroken = (offset = now() - awake()): boolean =>
    lastOffset !== null && Math.abs(offset - lastOffset) < STALL_MS;

  return {
    isUnbroken,
    async check(shards) {
      let checkedOffset: number | null = null;
      try {
        const aliveAt = await pulse();
        if (aliveAt === null) return null;
        const offset = now() - awake();
        // A database that fails this write fails the players too, and so counts as a break.
        await (isUnbroken(offset)
          ? storage.beat(shards, aliveAt)
          : storage.creditDowntime(shards, now()));
        checkedOffset = offset;
        return aliveAt;
      } finally {
        lastOffset = checkedOffset;
      }
    },
  };
}
