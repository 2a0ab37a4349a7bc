import type { Cell } from './rules.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';

const transpose = (square: Square): Square => columnOf(square) * 8 + rowOf(square);

/** The four that leave the starting position as it is, one for each first move. */
export const SYMMETRIES: readonly ((square: Square) => Square)[] = [
  (square) => square,
  transpose,
  (square) => 63 - square,
  (square) => 63 - transpose(square),
];

/** Whether one board is the other, as it stands or as the same game would be from another side. */
export function isSameBoard(one: readonly Cell[], other: readonly Cell[]): boolean {
  return SYMMETRIES.some((move) => SQUARES.every((square) => one[square] === other[move(square)]));
}
