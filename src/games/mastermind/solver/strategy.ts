import { knuthGuess } from './knuth.js';
import { OptimalSearch } from './optimal.js';
import { codesLeft, spaceOf, split, type Codes, type Shape } from './space.js';
import { narrow, symmetryOf, type Symmetry } from './symmetry.js';

export type Strategy = 'knuth' | 'optimal';

/** The most codes that each search takes on. Its time grows far faster than their number. */
export const MOST_CODES: Readonly<Record<Strategy, number>> = { knuth: 120_000, optimal: 4096 };

export interface Totals {
  /** Guesses, summed over every secret. */
  readonly total: number;
  /** The most guesses that one secret takes. */
  readonly worst: number;
}

export interface Progress {
  /** Sets of codes examined. */
  readonly positions: number;
  /** Secrets whose line of play is settled. */
  readonly solved: number;
}

/** Plays a strategy against every secret. `onProgress` is called very often. */
export function solve(
  strategy: Strategy,
  shape: Shape,
  onProgress?: (progress: Progress) => void,
): Totals {
  const space = spaceOf(shape);
  const progress = { positions: 0, solved: 0 };
  const step = (): void => {
    progress.positions += 1;
    onProgress?.(progress);
  };
  const search = strategy === 'optimal' ? new OptimalSearch(space, step) : null;
  let total = 0;
  let worst = 0;

  const walk = (codes: Codes, symmetry: Symmetry, turn: number): void => {
    const guess = search ? search.bestGuess(codes, symmetry) : knuthGuess(space, codes, symmetry);
    total += codes.length;
    worst = Math.max(worst, turn);
    if (codes.includes(guess)) progress.solved += 1;
    step();
    const after = codes.length > 2 ? narrow(space, symmetry, guess) : symmetry;
    for (const part of split(space, codes, guess)) walk(part, after, turn + 1);
  };
  walk(codesLeft(space, []), symmetryOf(space, []), 1);
  return { total, worst };
}
