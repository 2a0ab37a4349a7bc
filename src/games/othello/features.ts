// What a player sees on a board: corners and their neighbours, frontiers and regions.

import type { Cell, Colour } from './rules.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';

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

/** A side's discs that touch an empty square, which are what the other side's moves are made of. */
export function frontierOf(cells: readonly Cell[], colour: Colour): Square[] {
  return SQUARES.filter(
    (square) =>
      cells[square] === colour && neighboursOf(square).some((other) => cells[other] === null),
  );
}

/** The empty squares that are joined to this one, diagonally too. */
export function regionOf(cells: readonly Cell[], square: Square): Square[] {
  const region = new Set([square]);
  for (const reached of region) {
    for (const other of neighboursOf(reached)) if (cells[other] === null) region.add(other);
  }
  return [...region].sort((a, b) => a - b);
}
