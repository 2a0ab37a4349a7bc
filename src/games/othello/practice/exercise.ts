// A position with a goal: a puzzle, a step of a lesson, or a mistake to retry.

import type { Colour } from '../rules.js';
import type { Square } from '../square.js';

/** For each move of the solution, the replies included, those that are as good as its first. */
export type Answers = readonly (readonly Square[])[];

export interface Goal {
  readonly solver: Colour;
  /** What is left to play. After a miss, it still starts with what should have been. */
  readonly answers: Answers;
  readonly outcome: 'solved' | 'missed' | null;
}

/** Another move that is as good solves it at once, since the replies are to the first alone. */
export function goalAfter(goal: Goal, square: Square): Goal {
  const [accepted = [], ...answers] = goal.answers;
  if (!accepted.includes(square)) return { ...goal, outcome: 'missed' };
  const goesOn = square === accepted[0] && answers.length > 0;
  return { ...goal, answers, outcome: goesOn ? null : 'solved' };
}

export const nextAnswer = (goal: Goal | undefined): Square | undefined => goal?.answers[0]?.[0];
