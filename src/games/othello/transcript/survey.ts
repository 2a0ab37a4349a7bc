import type { Result } from '../../../core/result.js';
import type { TranscriptProblem } from './problem.js';
import { scanTranscripts } from './reader.js';
import type { TranscriptGame } from './replay.js';

export interface SurveyRequest {
  readonly input: string | Uint8Array;
  /** The number of the game to pick out, counted from 1. */
  readonly wanted: number;
  readonly mostListed: number;
}

/** What a text holds, in a size that does not grow with it. */
export interface Survey {
  /** Every game, the unreadable ones too. A text with none counts as one problem. */
  readonly count: number;
  readonly wanted: Result<TranscriptGame, TranscriptProblem> | null;
  /** The first readable games. */
  readonly listed: readonly (TranscriptGame & { readonly number: number })[];
  readonly problems: number;
  readonly firstProblem: TranscriptProblem | null;
}

export function surveyTranscripts(
  { input, wanted, mostListed }: SurveyRequest,
  onGame?: () => void,
): Survey {
  const listed: Survey['listed'][number][] = [];
  let count = 0;
  let problems = 0;
  let found: Survey['wanted'] = null;
  let firstProblem: TranscriptProblem | null = null;
  for (const result of scanTranscripts(input)) {
    onGame?.();
    count += 1;
    if (count === wanted) found = result;
    if (!result.ok) {
      problems += 1;
      firstProblem ??= result.problem;
    } else if (listed.length < mostListed) {
      listed.push({ ...result.value, number: count });
    }
  }
  return { count, wanted: found, listed, problems, firstProblem };
}
