// A position with a goal: a puzzle, a step of a lesson, a mistake to put right or an opening to drill.

import type { Colour } from '../rules.js';
import type { Square } from '../square.js';

/** For each move of the solution, the replies included, those that are as good as its first. */
export type Answers = readonly (readonly Square[])[];

/** Every way to solve it, replies included, and the best first. */
export type Solutions = readonly (readonly Square[])[];

export interface Goal {
  readonly solver: Colour;
  /** What is left to play. After a miss, they still start with what should have been. */
  readonly solutions: Solutions;
  readonly outcome: 'solved' | 'missed' | null;
}

/** Another move that is as good solves it at once, since the replies are to the first alone. */
export function solutionsOf([accepted, ...later]: Answers): Solutions {
  if (accepted === undefined) return [[]];
  return accepted.flatMap((square, rank) =>
    solutionsOf(rank === 0 ? later : []).map((rest) => [square, ...rest]),
  );
}

export function goalAfter(goal: Goal, square: Square): Goal {
  const solutions = goal.solutions.filter(([next]) => next === square).map((it) => it.slice(1));
  if (solutions[0] === undefined) return { ...goal, outcome: 'missed' };
  return { ...goal, solutions, outcome: solutions[0].length === 0 ? 'solved' : null };
}

export const nextAnswer = (goal: Goal | undefined): Square | undefined => goal?.solutions[0]?.[0];
