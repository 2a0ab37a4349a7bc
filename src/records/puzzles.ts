import { pick, type Random } from '../core/random.js';
import { UNRATED, type Rating } from './rating.js';

export interface Graded {
  readonly id: string;
  readonly difficulty: number;
  readonly theme?: string;
}

/** How far a first estimate may be out. A member's first tries count for less than it does. */
const ESTIMATE_DEVIATION = 150;
/** Puzzles this much further from the rating than the nearest are as good a choice. */
const LEEWAY = 100;
const SHORTLIST = 4;

export const estimated = (rating: number): Rating => ({
  ...UNRATED,
  rating,
  deviation: ESTIMATE_DEVIATION,
});

/** A few of the puzzles that were estimated to be near the rating, by chance. */
export function shortlist<Puzzle extends Graded>(
  puzzles: readonly Puzzle[],
  rating: number,
  random: Random,
): Puzzle[] {
  const reach = Math.abs(nearest(puzzles, rating).difficulty - rating) + LEEWAY;
  const near = puzzles.filter(({ difficulty }) => Math.abs(difficulty - rating) <= reach);
  return Array.from({ length: SHORTLIST }, () => pick(near, random));
}

export function nearest<Puzzle extends Graded>(puzzles: readonly Puzzle[], rating: number): Puzzle {
  const distance = ({ difficulty }: Puzzle): number => Math.abs(difficulty - rating);
  return puzzles.reduce((best, puzzle) => (distance(puzzle) < distance(best) ? puzzle : best));
}
