import { fold, keysBehind } from '../../i18n/typing.js';

/** 0 to 63, reading a1 to h8 row by row, with a1 at the top left. */
export type Square = number;

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);

export const columnOf = (square: Square): number => square % 8;
export const rowOf = (square: Square): number => Math.floor(square / 8);

export function isOnEdge(square: Square): boolean {
  return [columnOf(square), rowOf(square)].some((line) => line === 0 || line === 7);
}

const NAMES = SQUARES.map((square) => `${'abcdefgh'.charAt(columnOf(square))}${rowOf(square) + 1}`);
const BY_NAME = new Map(NAMES.map((name, square) => [name, square]));

export const formatSquare = (square: Square): string => NAMES[square] ?? '';

/** The letters and digits that were meant, whatever the keyboard made of them. */
export function keysOf(text: string): string {
  return (fold(text).match(/[\p{L}\p{N}]/gu) ?? []).map(keysBehind).join('');
}

/** Reads a square as people type it: `d3`, `D 3`, `d-3.`, `3d`, `ｄ３` or `え６`. */
export function parseSquare(text: string): Square | null {
  // Replays read saved moves, which need no tidying.
  return BY_NAME.get(text) ?? BY_NAME.get(keysOf(text).replace(/^([1-8])([a-h])$/, '$2$1')) ?? null;
}
