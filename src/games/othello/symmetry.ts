import { opposite, type Cell } from './rules.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';

const transpose = (square: Square): Square => columnOf(square) * 8 + rowOf(square);

/** The four that leave the starting position as it is, one for each first move. */
export const SYMMETRIES: readonly ((square: Square) => Square)[] = [
  (square) => square,
  transpose,
  (square) => 63 - square,
  (square) => 63 - transpose(square),
];

/** A board as it stands, and turned, mirrored or with its colours swapped: 16 in all. */
export function disguisesOf(cells: readonly Cell[]): Cell[][] {
  const swapped = cells.map((cell) => cell && opposite(cell));
  return [cells, swapped].flatMap((coloured) =>
    SYMMETRIES.flatMap((turn) =>
      [0, 7].map((mirror) => SQUARES.map((square) => coloured[turn(square) ^ mirror] ?? null)),
    ),
  );
}
