// A position with a goal: a puzzle, a step of a lesson, or a mistake to retry.

import type { Colour } from '../rules.js';
import type { Square } from '../square.js';
import type { Topic } from './topics.js';

/** For each move of the solution, the replies included, those that are as good as its first. */
export type Answers = readonly (readonly Square[])[];

export interface PuzzleExercise {
  readonly kind: 'puzzle';
  readonly id: string;
  readonly theme: Topic;
  readonly difficulty: number;
  /** The member's, as they began. */
  readonly rating: number;
}

export interface LessonExercise {
  readonly kind: 'lesson';
  readonly topic: Topic;
  readonly step: number;
}

export interface RetryExercise {
  readonly kind: 'retry';
  /** As `packGame` gives it. */
  readonly game: string;
  /** Whose mistakes are retried. Null is both sides'. */
  readonly side: Colour | null;
  /** Which of them this is, from 0, and how many there are. */
  readonly step: number;
  readonly steps: number;
  readonly played: Square;
}

export type Exercise = (PuzzleExercise | LessonExercise | RetryExercise) & {
  readonly answers: Answers;
};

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
