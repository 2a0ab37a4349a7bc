// What every finder of a reason is given, and what it gives back.

import type { Edge } from '../edges.js';
import type { Cell, Colour, Ply, Score } from '../rules.js';
import type { Square } from '../square.js';

/** The most moves that anyone should have to follow in their head, short of the ending. */
export const LINE_LENGTH = 6;

export type Claim =
  | { readonly code: 'wipe-out' | 'parity' | 'forced' | 'none' }
  | { readonly code: 'urgent' | 'misses-tempo' | 'misses-quiet' | 'can-wait' }
  | {
      readonly code:
        | `${'gives' | 'misses'}-${'corner' | 'diagonal'}`
        | `${'x' | 'c'}-square`
        | 'tempo-sacrifice';
      readonly corner: Square;
    }
  /** `wins` is the better move's line, as far as the claim needs it. */
  | { readonly code: 'forgoes-corner'; readonly corner: Square; readonly wins: readonly Square[] }
  | {
      readonly code: 'sacrifice';
      readonly corner: Square;
      readonly square: Square;
      readonly wins: readonly Square[];
    }
  | { readonly code: 'poisoned'; readonly corner: Square; readonly square: Square }
  | { readonly code: 'gives-tempo' | 'gives-access'; readonly square: Square }
  | {
      readonly code:
        | `${'gives' | 'misses'}-${'wedge' | 'stable' | 'edge' | 'edge-tempo'}`
        | 'unbalanced'
        | 'misses-attack';
      readonly edge: Edge['name'];
      readonly square: Square;
      readonly wins: readonly Square[];
    }
  /** `count` is after the worse move, and `instead` after the better one. */
  | {
      readonly code: 'wall' | 'replies' | 'few-moves' | 'frontier';
      readonly count: number;
      readonly instead: number;
    }
  | { readonly code: 'miscount'; readonly score: Score; readonly instead: Score };

export interface Drawing {
  /** The worse move, and as much of what follows as the claim needs. */
  readonly line: readonly Square[];
  /** The squares that the claim is about. */
  readonly framed: readonly Square[];
}

export interface Comparison {
  readonly cells: readonly Cell[];
  readonly empties: number;
  readonly mover: Colour;
  readonly opponent: Colour;
  readonly move: Ply;
  readonly better: Ply;
  readonly line: readonly Ply[];
  readonly betterLine: readonly Ply[];
}

/** A true difference between the two lines, and the evidence that it is what matters. */
export type Finding = Claim &
  Drawing & {
    /** Roughly what such a difference costs, in discs. */
    readonly worth: number;
    /**
     * Whether another legal move has the same fault. If a good one has, the fault is not the cause.
     * `missed` is the fault of any move but the better one.
     */
    readonly isShared?: ((other: Ply) => boolean) | 'missed';
  };

export type Finder = (comparison: Comparison) => Finding | null;

export const squaresOf = (plies: readonly Ply[]): Square[] => plies.map(({ square }) => square);

export const upTo = (line: readonly Ply[], last: Ply): Square[] =>
  squaresOf(line.slice(0, line.indexOf(last) + 1));

export const takerOf = (line: readonly Ply[], square: Square): Colour | undefined =>
  line.find((ply) => ply.square === square)?.colour;

/** One side's moves among those that a player can be expected to foresee. */
export const soonBy = (colour: Colour, line: readonly Ply[]): Ply[] =>
  line.slice(0, LINE_LENGTH).filter((ply) => ply.colour === colour);

export const cellsAfter = (line: readonly Ply[]): readonly Cell[] => line.at(-1)?.after.cells ?? [];

/** The later a thing happens, the likelier that it is a symptom. */
export const nearness = (line: readonly Ply[], ply: Ply): number =>
  0.75 ** Math.floor(line.indexOf(ply) / 2);

/** How many more of these squares a side has at the end of one line than of the other. */
export function swingOn(
  squares: readonly Square[],
  colour: Colour,
  line: readonly Ply[],
  other: readonly Ply[],
): number {
  const held = (plies: readonly Ply[]): number =>
    squares.filter((square) => cellsAfter(plies)[square] === colour).length;
  return held(line) - held(other);
}
