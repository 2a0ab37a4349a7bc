import { seededRandom } from '../../../core/random.js';
import type { Row, Variant } from '../rules.js';
import { estimateBest, estimatedTotal } from './estimate.js';
import { OptimalSearch } from './optimal.js';
import { codesLeft, indexOf, outcomeOf, spaceOf, split, type Codes, type Space } from './space.js';
import { distinctGuesses, narrow, symmetryOf } from './symmetry.js';

/** What can be known after some rows, from their pins alone. */
export interface Analysis {
  readonly space: Space;
  readonly codes: Codes;
  /** Whether totals come from the optimal search, not from the estimate. */
  readonly exact: boolean;
  best(): { guess: number; sampled: boolean };
  /** The groups that `guess` leaves, each with the guesses still needed, summed over its codes. */
  after(guess: number): { codes: Codes; total: number }[];
}

interface Searchable {
  readonly space: Space;
  readonly search: OptimalSearch;
}

const KEPT_SEARCHES = 3;
const searches = new Map<string, Searchable>();

/** Small games keep their search, whose proofs make later questions quick. */
function prepare(variant: Variant): { space: Space; search?: OptimalSearch } {
  const key = [variant.pegs, variant.colours, variant.repeats].join();
  const space = searches.get(key)?.space ?? spaceOf(variant);
  // Beyond these sizes the search from the first guess takes a second or more.
  if (space.size > 1296 || space.pegs > 5) return { space };
  const kept = searches.get(key) ?? { space, search: new OptimalSearch(space) };
  searches.delete(key);
  searches.set(key, kept);
  for (const stale of [...searches.keys()].slice(0, -KEPT_SEARCHES)) searches.delete(stale);
  return kept;
}

function seedOf(space: Space, rows: readonly Row[]): number {
  return rows
    .flatMap(({ guess, pins }) => [indexOf(space, guess), outcomeOf(pins)])
    .reduce((seed, value) => (Math.imul(seed, 0x01000193) + value) | 0, 1);
}

/** `onStep` is called often during long work, and may throw to stop it. */
export function analyse(variant: Variant, rows: readonly Row[], onStep?: () => void): Analysis {
  if (rows.some(({ pins }) => pins.black === variant.pegs)) {
    throw new RangeError('The code is already broken');
  }
  const { space, search } = prepare(variant);
  if (search) search.onStep = onStep;
  onStep?.();
  const codes = codesLeft(space, rows);
  const symmetry = symmetryOf(space, rows);

  return {
    space,
    codes,
    exact: search !== undefined || codes.length <= 2,
    best() {
      // With one guess left only a possible code can win, and any is as likely as another.
      if (codes.length <= 2 || rows.length + 1 >= variant.guesses) {
        return { guess: codes[0]!, sampled: false };
      }
      if (search) return { guess: search.bestGuess(codes, symmetry), sampled: false };
      const random = seededRandom(seedOf(space, rows));
      return estimateBest(space, codes, distinctGuesses(space, symmetry), random, onStep);
    },
    after(guess) {
      const narrowed = narrow(space, symmetry, guess);
      return split(space, codes, guess).map((part) => ({
        codes: part,
        total: search ? search.total(part, narrowed) : estimatedTotal(space, part.length),
      }));
    },
  };
}
