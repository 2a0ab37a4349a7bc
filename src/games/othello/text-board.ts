import { legalMoves, type Position } from './rules.js';
import { rowOf, SQUARES, type Square } from './square.js';

const SYMBOLS = { black: 'X', white: 'O' } as const;

/** The board as a grid of text: `X` is black, `O` white, `.` empty and `*` a legal move. */
export function formatBoard(position: Position): string {
  const legal = legalMoves(position);
  const symbolOf = (square: Square): string => {
    const cell = position.cells[square];
    if (cell) return SYMBOLS[cell];
    return legal.includes(square) ? '*' : '.';
  };
  const rows = Array.from({ length: 8 }, (_, row) =>
    [row + 1, ...SQUARES.filter((square) => rowOf(square) === row).map(symbolOf)].join(' '),
  );
  return ['  a b c d e f g h', ...rows].join('\n');
}
