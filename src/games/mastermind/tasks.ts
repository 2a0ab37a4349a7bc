// The solver's work as the worker pool runs it. No task is given the secret.

import { giveWay, type Budget } from '../../workers/budget.js';
import type { TaskTable } from '../../workers/tasks.js';
import { prove } from './deduction/steps.js';
import type { Pinned } from './game.js';
import { bestGuess, hint, nextGuess, type Hint } from './hint.js';
import { reviewRow, type RowReview } from './review.js';
import type { Code } from './rules.js';

export const TASKS = {
  mastermindGuess: ({ variant, rows }: Pinned): Code => nextGuess(variant, rows),
  mastermindBestGuess: ({ variant, rows }: Pinned, budget: Budget): Code =>
    bestGuess(variant, rows, () => giveWay(budget)),
  mastermindHint: (
    { variant, rows, own }: Pinned & { readonly own: number },
    budget: Budget,
  ): Hint => hint(variant, rows, own, () => giveWay(budget)),
  mastermindProof: prove,
  mastermindReviewRow: (
    { variant, rows, index }: Pinned & { readonly index: number },
    budget: Budget,
  ): RowReview => reviewRow(variant, rows, index, () => giveWay(budget)),
} satisfies TaskTable;

declare module '../../workers/tasks.js' {
  interface Tasks extends Readonly<typeof TASKS> {}
}
