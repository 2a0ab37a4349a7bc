// What a player sees along the edges: captures, wedges, stable discs and unbalanced fives.

import { opposite, type Cell, type Colour, type Ply } from './rules.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';

export interface Edge {
  readonly name: 'top' | 'bottom' | 'left' | 'right';
  /** From corner to corner. */
  readonly squares: readonly Square[];
}

export const EDGES: readonly Edge[] = [
  { name: 'top', squares: SQUARES.filter((square) => rowOf(square) === 0) },
  { name: 'bottom', squares: SQUARES.filter((square) => rowOf(square) === 7) },
  { name: 'left', squares: SQUARES.filter((square) => columnOf(square) === 0) },
  { name: 'right', squares: SQUARES.filter((square) => columnOf(square) === 7) },
];

/** A corner lies on two edges, so it has none of its own. */
export const edgeOf = (square: Square): Edge | undefined =>
  EDGES.find(({ squares }) => squares.slice(1, -1).includes(square));

/** The discs that a move turns over along its own edge. */
export const capturedBy = ({ square, lines }: Ply): Square[] =>
  lines.flat().filter((disc) => edgeOf(square)?.squares.includes(disc));

/** The two opposing discs between which a move wedges itself on an edge, or else none. */
export function wedgedBetween({ square, colour, after }: Ply): Square[] {
  const squares = edgeOf(square)?.squares ?? [];
  const beside = squares.filter((_, place) => Math.abs(place - squares.indexOf(square)) === 1);
  return beside.every((disc) => after.cells[disc] === opposite(colour)) ? beside : [];
}

/** A side's discs on an edge that nothing can flip, since the edge is full from them to a corner. */
export function stableOn(cells: readonly Cell[], { squares }: Edge, colour: Colour): Square[] {
  const isOwn = (square: Square): boolean => cells[square] === colour;
  const isFull = squares.every((square) => cells[square] !== null);
  const isAnchored = (place: number): boolean =>
    squares.slice(0, place).every(isOwn) || squares.slice(place).every(isOwn);
  return squares.filter((square, place) => isOwn(square) && (isFull || isAnchored(place)));
}

export interface UnbalancedEdge {
  readonly edge: Edge;
  readonly discs: readonly Square[];
  /** The X-square from which it is attacked: taking that corner lets a wedge into the gap. */
  readonly weakness: Square;
}

const X_SQUARES: Readonly<Record<Square, Square>> = { 0: 9, 7: 14, 56: 49, 63: 54 };

/** Five in a row from one C-square, on an edge that is otherwise empty. */
export function unbalancedEdges(cells: readonly Cell[], colour: Colour): UnbalancedEdge[] {
  return EDGES.flatMap((edge) =>
    [edge.squares, edge.squares.toReversed()].flatMap((squares) => {
      const discs = squares.slice(2, 7);
      const isFive = squares.every((it) => cells[it] === (discs.includes(it) ? colour : null));
      const weakness = X_SQUARES[squares[0] ?? -1];
      return isFive && weakness !== undefined ? { edge, discs, weakness } : [];
    }),
  );
}
