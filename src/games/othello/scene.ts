import type { Cell, Colour } from './rules.js';
import type { Square } from './square.js';

/** Advice drawn on an empty square. */
export interface Mark {
  readonly square: Square;
  /** Whole discs for the mover, drawn with a sign. Without it, the square's name is drawn. */
  readonly value?: number;
  readonly best: boolean;
}

/** All that one picture of the board shows. The score is counted from `cells`. */
export interface Scene {
  readonly cells: readonly Cell[];
  readonly turn: Colour | null;
  readonly legal: readonly Square[];
  readonly last: Square | null;
  /** Discs that the last move has turned over. */
  readonly flipped: readonly Square[];
  /** Discs caught half way over, on their way to the colour that `cells` gives them. */
  readonly turning: readonly Square[];
  readonly marks: readonly Mark[];
  /** A line of play, drawn as discs that are numbered from 1. */
  readonly line?: readonly { readonly square: Square; readonly colour: Colour }[];
  /** The squares that a reason is about. */
  readonly framed?: readonly Square[];
}
