// Where a member stands on the analysis board: a line of play, and a place along it.

import { playLine, type Ply, type Position } from './rules.js';
import type { Square } from './square.js';

export interface Variation {
  readonly start: Position;
  readonly moves: readonly Square[];
  /** How many of the moves are on the board. The rest lie ahead. */
  readonly at: number;
}

export const pliesOf = ({ start, moves, at }: Variation): Ply[] =>
  playLine(start, moves.slice(0, at));

export const positionIn = (variation: Variation): Position =>
  pliesOf(variation).at(-1)?.after ?? variation.start;

/** The move that lay ahead keeps the rest of the line. Any other takes its place. */
export function branch({ start, moves, at }: Variation, square: Square): Variation {
  return {
    start,
    moves: moves[at] === square ? moves : [...moves.slice(0, at), square],
    at: at + 1,
  };
}

/** How many of the moves on the board are the game's own. */
export function sharedWith({ moves, at }: Variation, played: readonly Square[]): number {
  const leftAt = moves.slice(0, at).findIndex((square, index) => square !== played[index]);
  return leftAt < 0 ? at : leftAt;
}
