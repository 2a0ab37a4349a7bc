import { countBits, winOf, type Codes, type Space } from './space.js';
import { ScoreTable } from './table.js';
import { needlessColours } from './symmetry.js';

/** A guess, and a total of guesses that no strategy starting with it can beat. */
export interface Option {
  readonly guess: number;
  readonly floor: number;
}

export interface Survey {
  readonly codes: Codes;
  /** The guesses that might get under the limit, each packed with a rough floor. */
  readonly hopeful: readonly number[];
  /** The lowest floor of the other guesses. */
  readonly rest: number;
  /** The lowest floor of all. */
  readonly floor: number;
  /** The most groups that any guess leaves. No subset of the codes splits into more. */
  readonly branching: number;
}

export const UNLIMITED = 2 ** 29;

// An option is packed as one number, which sorts by floor and then by guess.
const GUESS_BITS = 13;
const GUESS_MASK = (1 << GUESS_BITS) - 1;

/** The total if every guess were a hit on one code and split the others `branching` ways. */
function idealTotals(size: number, branching: number): Int32Array {
  const totals = new Int32Array(size + 2);
  for (let count = 1, depth = 1, width = 1; count < totals.length; depth++, width *= branching) {
    for (let at = 0; at < width && count < totals.length; at++, count++) {
      totals[count] = totals[count - 1]! + depth;
    }
  }
  return totals;
}

/** Lower bounds on the guesses needed, summed over a set of codes. */
export class Bounds {
  /** The branching of the whole game, for a set of which nothing better is known. */
  readonly widest: number;
  readonly #space: Space;
  readonly #table: ScoreTable;
  readonly #ideal: readonly Int32Array[];
  readonly #counts = new Int32Array(32);

  constructor(space: Space) {
    this.#space = space;
    this.#table = new ScoreTable(space);
    this.widest = winOf(space);
    this.#ideal = Array.from({ length: this.widest + 1 }, (_, ways) =>
      idealTotals(space.size, Math.max(ways, 1)),
    );
  }

  ideal(count: number, branching: number): number {
    return this.#ideal[branching]![count]!;
  }

  /**
   * A possible code that tells all the others apart, or all but one pair, cannot be beaten:
   * any other guess needs two turns for every code.
   */
  obvious(codes: Codes): Option | null {
    if (codes.length > this.widest + 1) return null;
    let found: Option | null = null;
    for (const guess of codes) {
      const clashes = codes.length - countBits(this.#table.outcomesOf(codes, guess));
      if (clashes === 0) return { guess, floor: 2 * codes.length - 1 };
      if (clashes === 1) found ??= { guess, floor: 2 * codes.length };
    }
    return found;
  }

  #floor(codes: Codes, guess: number, ideal: Int32Array): number {
    const { scores } = this.#table;
    const counts = this.#counts;
    const row = guess * this.#space.size;
    for (let at = 0; at < codes.length; at++) counts[scores[row + codes[at]!]!]!++;
    let floor = codes.length;
    for (let outcome = 0; outcome < this.widest; outcome++) {
      floor += ideal[counts[outcome]!]!;
      counts[outcome] = 0;
    }
    return floor;
  }

  survey(codes: Codes, guesses: Codes, limit: number): Survey {
    const { few } = this.#space;
    const needless = needlessColours(this.#space, codes);
    const hopeful: number[] = [];
    let rest = UNLIMITED;
    let branching = 1;
    const outcomes = this.#table.outcomesOfAll(codes);
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at]!;
      if (few[guess]! & needless) continue;
      const seen = outcomes[guess]!;
      const hit = seen >> this.widest;
      const groups = countBits(seen) - hit;
      if (groups + hit === 1) continue;
      branching = Math.max(branching, groups);
      // At best one code of each group falls to the next guess, and the others to the one after.
      const floor = 3 * codes.length - 2 * hit - groups;
      if (floor < limit) hopeful.push((floor << GUESS_BITS) | guess);
      else rest = Math.min(rest, floor);
    }

    const ideal = this.#ideal[branching]!;
    let floor = rest;
    for (let at = 0; at < hopeful.length; at++) {
      if (hopeful[at]! >> GUESS_BITS >= floor) continue;
      floor = Math.min(floor, this.#floor(codes, hopeful[at]! & GUESS_MASK, ideal));
    }
    return { codes, hopeful, rest, floor, branching };
  }

  /** The hopeful guesses, most promising first. Those that cannot beat `limit` stay rough. */
  *ranked({ codes, hopeful, branching }: Survey, limit: number): Generator<Option> {
    for (const option of this.#refine(codes, hopeful, branching, limit).sort()) {
      yield { guess: option & GUESS_MASK, floor: option >> GUESS_BITS };
    }
  }

  #refine(codes: Codes, hopeful: readonly number[], branching: number, limit: number): Int32Array {
    const ideal = this.#ideal[branching]!;
    const options = new Int32Array(hopeful);
    for (let at = 0; at < options.length; at++) {
      if (options[at]! >> GUESS_BITS >= limit) continue;
      const guess = options[at]! & GUESS_MASK;
      options[at] = (this.#floor(codes, guess, ideal) << GUESS_BITS) | guess;
    }
    return options;
  }
}
