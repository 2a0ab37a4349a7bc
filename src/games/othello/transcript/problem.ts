import type { IllegalMove } from '../rules.js';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** A variation at every move of a game would nest less than half as deep. */
export const MOST_NESTING = 200;

/** Where a game went wrong. All three numbers count from 1, and passes are not counted. */
export interface Place {
  readonly game: number;
  /** Null in WTHOR and JSON, where lines mean nothing. */
  readonly line: number | null;
  readonly move: number;
  /** The offending text, cut short and free of control characters. */
  readonly text: string;
}

export type GameFault =
  | IllegalMove
  | 'needless-pass'
  | 'wrong-colour'
  | 'unreadable'
  | 'other-start'
  | 'other-game'
  | 'broken-record'
  | 'misnumbered'
  | 'too-deep';

export type GameProblem = Place & { readonly code: GameFault };

export interface FileProblem {
  readonly code:
    | 'too-large'
    | 'binary'
    | 'empty'
    | 'no-game'
    | 'bare-link'
    | 'broken-json'
    | 'broken-wthor'
    | 'too-deep';
}

export type TranscriptProblem = GameProblem | FileProblem;

const LONGEST_QUOTE = 24;

export function quotable(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.replace(/\p{C}/gu, ' ');
}
