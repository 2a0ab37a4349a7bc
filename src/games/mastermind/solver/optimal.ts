import { Bounds, UNLIMITED, type Survey } from './bounds.js';
import { split, type Codes, type Space } from './space.js';
import { distinctGuesses, narrow, type Symmetry } from './symmetry.js';

/** What has been proved of a set of codes: its total is at least `floor`, or exactly that. */
interface Proof {
  floor: number;
  exact: boolean;
}

const MOST_PROOFS = 200_000;

const keyOf = (codes: Codes): string => String.fromCharCode(...codes);

/**
 * Branch and bound for the fewest guesses, summed over a set of codes.
 * A method with a `limit` gives the true total if that is lower, and otherwise a lower bound
 * that is at least the limit.
 */
export class OptimalSearch {
  readonly #space: Space;
  readonly #bounds: Bounds;
  readonly #proofs = new Map<string, Proof>();
  /** Called often. It may throw to stop a search, whose proofs so far stay good. */
  onStep: (() => void) | undefined;

  constructor(space: Space, onStep?: () => void) {
    this.#space = space;
    this.#bounds = new Bounds(space);
    this.onStep = onStep;
  }

  /** The total under best play. */
  total(codes: Codes, symmetry: Symmetry): number {
    const proof = this.#proofOf(codes, this.#bounds.widest);
    this.#prove(codes, symmetry, proof, UNLIMITED);
    return proof.floor;
  }

  /** The total if `guess` comes first and best play follows. */
  totalWith(codes: Codes, symmetry: Symmetry, guess: number): number {
    return this.#try(codes, symmetry, guess, this.#bounds.widest, UNLIMITED);
  }

  /** Of equally good guesses it always gives the same, whatever was searched before. */
  bestGuess(codes: Codes, symmetry: Symmetry): number {
    const obvious = this.#bounds.obvious(codes);
    if (obvious) return obvious.guess;
    const limit = this.total(codes, symmetry) + 1;
    const survey = this.#survey(codes, symmetry, limit);
    for (const { guess } of this.#bounds.ranked(survey, limit)) {
      if (this.#try(codes, symmetry, guess, survey.branching, limit) < limit) return guess;
    }
    throw new Error('No guess reaches the proved total');
  }

  #proofOf(codes: Codes, branching: number): Proof {
    if (codes.length <= 2) return { floor: 2 * codes.length - 1, exact: true };
    const obvious = this.#bounds.obvious(codes);
    if (obvious) return { floor: obvious.floor, exact: true };
    const proof = this.#proofs.get(keyOf(codes)) ?? { floor: 2 * codes.length, exact: false };
    proof.floor = Math.max(proof.floor, this.#bounds.ideal(codes.length, branching));
    return proof;
  }

  /** Keeps a proof that work is about to go into. The rest are cheaper to make again. */
  #keep(codes: Codes, proof: Proof): void {
    if (this.#proofs.size >= MOST_PROOFS) this.#proofs.clear();
    this.#proofs.set(keyOf(codes), proof);
  }

  #survey(codes: Codes, symmetry: Symmetry, limit: number): Survey {
    this.onStep?.();
    return this.#bounds.survey(codes, distinctGuesses(this.#space, symmetry), limit);
  }

  /** Raises the proof until it is exact or reaches the limit. */
  #prove(codes: Codes, symmetry: Symmetry, proof: Proof, limit: number, made?: Survey): void {
    if (proof.exact || proof.floor >= limit) return;
    if (!made) this.#keep(codes, proof);
    const survey = made ?? this.#survey(codes, symmetry, limit);
    let least = survey.rest;
    for (const { guess, floor } of this.#bounds.ranked(survey, limit)) {
      const toBeat = Math.min(least, limit);
      if (floor >= toBeat) {
        least = Math.min(least, floor);
        break;
      }
      least = Math.min(least, this.#try(codes, symmetry, guess, survey.branching, toBeat));
      if (least <= proof.floor) break;
    }
    proof.floor = least;
    proof.exact = least < limit;
  }

  #try(codes: Codes, before: Symmetry, guess: number, branching: number, limit: number): number {
    let total = codes.length;
    const open: { part: Codes; proof: Proof; survey?: Survey }[] = [];
    for (const part of split(this.#space, codes, guess)) {
      const proof = this.#proofOf(part, branching);
      total += proof.floor;
      if (!proof.exact) open.push({ part, proof });
    }
    if (total >= limit || open.length === 0) return total;

    // A shallow look at every group often settles the matter before any needs a deep one.
    const symmetry = narrow(this.#space, before, guess);
    open.sort((a, b) => b.part.length - a.part.length);
    for (const group of open) {
      const { part, proof } = group;
      total -= proof.floor;
      this.#keep(part, proof);
      group.survey = this.#survey(part, symmetry, limit - total);
      proof.floor = Math.max(proof.floor, group.survey.floor);
      total += proof.floor;
      if (total >= limit) return total;
    }
    // Small groups first: they are cheap, and each tightens the limit for the large ones.
    for (const { part, proof, survey } of open.reverse()) {
      total -= proof.floor;
      this.#prove(part, symmetry, proof, limit - total, survey);
      total += proof.floor;
      if (total >= limit) return total;
    }
    return total;
  }
}
