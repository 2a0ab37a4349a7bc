import type { Square } from '../square.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** One letter a move, so that a whole game fits where a transcript would not. */
export function packMoves(moves: readonly Square[]): string {
  return moves.map((square) => LETTERS.charAt(square)).join('');
}

export function unpackMoves(packed: string): Square[] {
  return Array.from(packed, (letter) => LETTERS.indexOf(letter));
}
