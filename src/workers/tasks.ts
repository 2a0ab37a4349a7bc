import * as othello from '../games/othello/tasks.js';
import type { Budget } from './budget.js';
import * as coach from './coach-tasks.js';

/** All that a worker can do. Inputs and outputs are plain data, since they cross between threads. */
export const TASKS = {
  othelloMove: othello.move,
  othelloValues: othello.values,
  othelloOpening: othello.opening,
  othelloPuzzle: othello.puzzle,
  othelloPerfect: othello.perfect,
  othelloReplay: coach.othelloReplay,
  othelloSurvey: coach.othelloSurvey,
  mastermindGuess: coach.mastermindGuess,
  mastermindHint: coach.mastermindHint,
  mastermindReviewRow: coach.mastermindReviewRow,
} satisfies Record<string, (input: never, budget: Budget) => unknown>;

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
