// The opening book: for each of its positions, a deep value for every move. A line of the file is
// OBF with scored moves, for one of the position's four orientations.

import type { Position } from '../rules.js';
import { parseSquare, SQUARES, type Square } from '../square.js';
import { SYMMETRIES } from '../symmetry.js';
import { formatObf } from './obf.js';
import type { MoveValue } from './search.js';

export const BOOK_FILE = 'assets/othello/book.txt';

/** The scored moves of each position, as the file has them. Few are ever read. */
export type Book = ReadonlyMap<string, string>;

interface Orientation {
  readonly key: string;
  /** Takes a square from the position to the book, or back. */
  readonly turned: (square: Square) => Square;
}

export function orient({ cells, turn }: Position): Orientation {
  if (turn === null) throw new RangeError('The game is over');
  return SYMMETRIES.map((turned) => ({
    key: formatObf({ cells: SQUARES.map((square) => cells[turned(square)] ?? null), colour: turn }),
    turned,
  })).reduce((first, other) => (other.key < first.key ? other : first));
}

export const parseBook = (text: string): Map<string, string> =>
  new Map([...text.matchAll(/^(.+?); (.+)$/gm)].map(([, key = '', moves = '']) => [key, moves]));

/** Best first, or null once a game has left the book. */
export function lookUp(book: Book, position: Position): MoveValue[] | null {
  const { key, turned } = orient(position);
  const moves = book.get(key)?.split('; ');
  if (moves === undefined) return null;
  return moves.flatMap((move) => {
    const square = parseSquare(move.slice(0, 2));
    return square === null ? [] : { square: turned(square), value: Number(move.slice(3)) };
  });
}
