// What a player sees on a board: corners and their neighbours, frontiers, regions and diagonals.

import { legalMoves, opposite, play, type Cell, type Colour, type Ply } from './rules.js';
import { columnOf, isOnEdge, rowOf, SQUARES, type Square } from './square.js';

export const CORNERS: readonly Square[] = [0, 7, 63, 56];

const NEIGHBOURS = SQUARES.map((square) =>
  SQUARES.filter(
    (other) =>
      Math.max(
        Math.abs(rowOf(other) - rowOf(square)),
        Math.abs(columnOf(other) - columnOf(square)),
      ) === 1,
  ),
);

const neighboursOf = (square: Square): Square[] => NEIGHBOURS[square] ?? [];

/** For an X- or a C-square, its corner, as long as that is empty. */
export function emptyCornerBeside(cells: readonly Cell[], square: Square): Square | undefined {
  return neighboursOf(square).find((other) => CORNERS.includes(other) && cells[other] === null);
}

/** Diagonally beside a corner that is still empty. */
export const isXSquare = (cells: readonly Cell[], square: Square): boolean =>
  !isOnEdge(square) && emptyCornerBeside(cells, square) !== undefined;

/** The moves that a side would have, if it were its turn. */
export const movesFor = (cells: readonly Cell[], turn: Colour): Square[] =>
  legalMoves({ cells, turn });

/** The moves that the other side has after this one, and did not have before. */
export function movesOpenedBy({ before, after, colour }: Ply): Square[] {
  const had = movesFor(before.cells, opposite(colour));
  return movesFor(after.cells, opposite(colour)).filter((square) => !had.includes(square));
}

/** A safe move is no X-square, and opens no corner. */
export function isSafe(cells: readonly Cell[], turn: Colour, square: Square): boolean {
  const played = play({ cells, turn }, square);
  if (!played.ok || isXSquare(cells, square)) return false;
  return !movesOpenedBy(played.value).some((opened) => CORNERS.includes(opened));
}

/** The safe moves that this one hands to the other side. A move that hands over none gains a tempo. */
export const safeMovesOpenedBy = (ply: Ply): Square[] =>
  movesOpenedBy(ply).filter((square) => isSafe(ply.after.cells, opposite(ply.colour), square));

/** A side's discs that touch an empty square, which are what the other side's moves are made of. */
export function frontierOf(cells: readonly Cell[], colour: Colour): Square[] {
  return SQUARES.filter(
    (square) =>
      cells[square] === colour && neighboursOf(square).some((other) => cells[other] === null),
  );
}

/** The flipped discs that touch an empty square. A quiet move has none. */
export function exposedBy({ lines, after, colour }: Ply): Square[] {
  const frontier = frontierOf(after.cells, colour);
  return lines.flat().filter((disc) => frontier.includes(disc));
}

/** The empty squares that are joined to this one, diagonally too. */
export function regionOf(cells: readonly Cell[], square: Square): Square[] {
  const region = new Set([square]);
  for (const reached of region) {
    for (const other of neighboursOf(reached)) if (cells[other] === null) region.add(other);
  }
  return [...region].sort((a, b) => a - b);
}

/** The discs on the long diagonal from an empty corner, if they start at its X-square and are all one side's. */
export function diagonalHeld(cells: readonly Cell[], corner: Square, colour: Colour): Square[] {
  const step = (63 - 2 * corner) / 7;
  const diagonal = [1, 2, 3, 4, 5, 6, 7].map((place) => corner + place * step);
  const discs = diagonal.filter((square) => cells[square] !== null);
  const isHeld = discs[0] === diagonal[0] && discs.every((square) => cells[square] === colour);
  return cells[corner] === null && isHeld ? discs : [];
}
