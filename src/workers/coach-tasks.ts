// The coach's work as the pool runs it. No Mastermind task is given the secret.

import { hint, nextGuess, type Hint } from '../games/mastermind/hint.js';
import { reviewRow, type RowReview } from '../games/mastermind/review.js';
import type { Code, Row, Variant } from '../games/mastermind/rules.js';
import { pliesOf } from '../games/othello/review.js';
import type { Square } from '../games/othello/square.js';
import {
  surveyTranscripts,
  type Survey,
  type SurveyRequest,
} from '../games/othello/transcript/survey.js';
import { giveWay, type Budget } from './budget.js';

interface Pinned {
  readonly variant: Variant;
  readonly rows: readonly Row[];
}

export const mastermindGuess = ({ variant, rows }: Pinned): Code => nextGuess(variant, rows);

export const mastermindHint = ({ variant, rows }: Pinned): Hint => hint(variant, rows);

export function mastermindReviewRow(input: Pinned & { readonly index: number }): RowReview {
  return reviewRow(input.variant, input.rows, input.index);
}

export async function othelloReplay(
  { moves }: { moves: readonly Square[] },
  budget: Budget,
): Promise<Uint8Array> {
  // Loaded late, so that a worker that never draws never pays for the canvas.
  const { replayGif } = await import('../games/othello/gif.js');
  return replayGif(pliesOf(moves), () => giveWay(budget));
}

export function othelloSurvey(request: SurveyRequest, budget: Budget): Survey {
  return surveyTranscripts(request, () => giveWay(budget));
}
