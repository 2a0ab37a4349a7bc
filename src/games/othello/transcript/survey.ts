import type { Result } from '../../../core/result.js';
import { fold } from '../../../i18n/typing.js';
import type { TranscriptProblem } from './problem.js';
import { scanTranscripts } from './reader.js';
import type { TranscriptGame } from './replay.js';
import { formatTranscript } from './writer.js';

export interface SurveyRequest {
  readonly input: string | Uint8Array;
  /** The number of the game to pick out, counted from 1. */
  readonly wanted: number;
  /** Words that a listed game must all fit. Empty for every game. */
  readonly search: string;
  readonly mostListed: number;
}

/** What a text holds, in a size that does not grow with it. */
export interface Survey {
  /** Every game, the unreadable ones too. A text with none counts as one problem. */
  readonly count: number;
  readonly wanted: Result<TranscriptGame, TranscriptProblem> | null;
  /** False if the wanted game is readable, and does not fit the search. */
  readonly wantedFits: boolean;
  /** The readable games that fit the search, and the first of them. */
  readonly fitting: number;
  readonly listed: readonly (TranscriptGame & { readonly number: number })[];
  readonly problems: number;
  readonly firstProblem: TranscriptProblem | null;
}

/** A word fits a player's name, the game's first moves or its score. */
function searchFor(search: string): (game: TranscriptGame) => boolean {
  const words = fold(search)
    .replace(/(?<=\b(?:[a-h][1-8])+)[\s,]+(?=(?:[a-h][1-8])+\b)/g, '')
    .replace(/(?<=\d)\s*[-–−]\s*(?=\d)/g, '-')
    .split(/[\s,]+/)
    .filter((word) => word !== '');
  return ({ black, white, moves, score }) =>
    words.every(
      (word) =>
        fold(`${black ?? ''} ${white ?? ''}`).includes(word) ||
        formatTranscript(moves).startsWith(word) ||
        (score !== null && word === `${score.black}-${score.white}`),
    );
}

export function surveyTranscripts(
  { input, wanted, search, mostListed }: SurveyRequest,
  onGame?: () => void,
): Survey {
  const listed: Survey['listed'][number][] = [];
  const fits = searchFor(search);
  let count = 0;
  let fitting = 0;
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
    } else if (fits(result.value) && ++fitting <= mostListed) {
      listed.push({ ...result.value, number: count });
    }
  }
  const wantedFits = !found?.ok || fits(found.value);
  return { count, wanted: found, wantedFits, fitting, listed, problems, firstProblem };
}
