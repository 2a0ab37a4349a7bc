import { randomInt } from 'node:crypto';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const secureRandom: Random = (bound) => randomInt(bound);

/** A repeatable sequence for tests, training and sampling. Never for secrets. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return (bound) => {
    // A counter stepped by the golden ratio, then mixed so that near seeds share nothing.
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[items.length === 0 ? 0 : random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}
