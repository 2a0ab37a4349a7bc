// Writes what src/games/othello/engine/book.ts reads.

import { orient, type Book } from '../../src/games/othello/engine/book.js';
import type { MoveValue } from '../../src/games/othello/engine/search.js';
import type { Position } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';

export const formatBook = (book: Book): string =>
  [...book].map(([key, moves]) => `${key}; ${moves}\n`).join('');

export function enter(
  book: Map<string, string>,
  position: Position,
  moves: readonly MoveValue[],
): void {
  const { key, turned } = orient(position);
  const scored = moves
    .map(({ square, value }) => ({ square: turned(square), value }))
    .sort((a, b) => b.value - a.value || a.square - b.square)
    .map(({ square, value }) => `${formatSquare(square)}:${Math.round(10 * value) / 10}`);
  book.set(key, scored.join('; '));
}
