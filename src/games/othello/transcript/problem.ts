import type { IllegalMove } from '../rules.js';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** Where a game went wrong. All three numbers count from 1, and passes are not counted. */
export interface Place {
  readonly game: number;
  readonly line: number;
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
  | 'broken-record';

export type GameProblem = Place & { readonly code: GameFault };

export interface FileProblem {
  readonly code: 'too-large' | 'binary' | 'empty' | 'no-game';
}

export type TranscriptProblem = GameProblem | FileProblem;

const LONGEST_QUOTE = 24;

export function quotable(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.replace(/\p{C}/gu, ' ');
}
