import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { orient } from '../../src/games/othello/engine/book.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { evenOpening } from '../../src/games/othello/engine/openings.js';
import { play, START } from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';

/** The ladder and tuning draw their openings from the seeds below this. */
const TUNING_SEEDS = 500;
const FIRST_SEED = 7_000_000;

const keyOf = (opening: readonly Square[]): string =>
  orient(opening.reduce((position, square) => unwrap(play(position, square)).after, START)).key;

/** Even openings are few enough for seeds to collide, so repeats and mirror images are left out. */
export function freshOpenings(count: number): Square[][] {
  const engine = createEngine({ book: false });
  const openingOf = (seed: number): Square[] => evenOpening(engine, seededRandom(seed));
  const seen = new Set(Array.from({ length: TUNING_SEEDS }, (_, seed) => keyOf(openingOf(seed))));
  const openings: Square[][] = [];
  for (let seed = FIRST_SEED; openings.length < count; seed++) {
    const opening = openingOf(seed);
    if (!seen.has(keyOf(opening))) openings.push(opening);
    seen.add(keyOf(opening));
  }
  return openings;
}
