import { paletteOf, type Peg } from '../rules.js';
import { colourAt, split, type Codes, type Space } from './space.js';

/** What a guess that cannot be the code finds out, whatever its pins. */
export type Probe =
  | { readonly settles: 'code' }
  /** Counted from 0. */
  | { readonly settles: 'place'; readonly place: number; readonly mostLeft: number }
  | { readonly settles: 'count'; readonly peg: Peg; readonly mostLeft: number }
  | { readonly settles: 'nothing'; readonly groups: number };

/** Null if the guess is one of `codes`. */
export function probeOf(space: Space, codes: Codes, guess: number): Probe | null {
  if (codes.includes(guess)) return null;
  const groups = split(space, codes, guess);
  const mostLeft = Math.max(...groups.map(({ length }) => length));
  if (mostLeft === 1) return { settles: 'code' };

  const isSettled = (feature: (code: number) => number): boolean => {
    const agree = (group: Codes): boolean =>
      group.every((it) => feature(it) === feature(group[0]!));
    return !agree(codes) && groups.every(agree);
  };
  const places = [...Array(space.pegs).keys()];
  const place = places.find((at) => isSettled((code) => colourAt(space, code, at)));
  if (place !== undefined) return { settles: 'place', place, mostLeft };
  const peg = paletteOf(space).find((_, colour) =>
    isSettled((code) => places.filter((at) => colourAt(space, code, at) === colour).length),
  );
  return peg ? { settles: 'count', peg, mostLeft } : { settles: 'nothing', groups: groups.length };
}
