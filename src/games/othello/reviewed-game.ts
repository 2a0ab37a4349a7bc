import { positionOf, START, type Cell, type Position } from './rules.js';
import { SQUARES, type Square } from './square.js';
import { packMoves, unpackMoves } from './transcript/packed.js';

export interface ReviewedGame {
  readonly start: Position;
  readonly moves: readonly Square[];
  /** How many of the moves were made for the players, who do not answer for them. */
  readonly opening: number;
}

const CELLS: readonly Cell[] = [null, 'black', 'white'];
/** 65 digits in base 3 fit in 13 bytes. */
const HEX_DIGITS = 26;

/** The mover and the 64 squares as one number in base 3, which takes 18 letters. */
export function packPosition({ cells, turn }: Position): string {
  const number = [turn, ...cells].reduce((sum, cell) => sum * 3n + BigInt(CELLS.indexOf(cell)), 0n);
  return Buffer.from(number.toString(16).padStart(HEX_DIGITS, '0'), 'hex').toString('base64url');
}

export function unpackPosition(packed: string): Position {
  const number = BigInt(`0x${Buffer.from(packed, 'base64url').toString('hex')}`);
  const digit = (place: number): Cell => CELLS[Number((number / 3n ** BigInt(place)) % 3n)] ?? null;
  return positionOf(
    SQUARES.map((square) => digit(63 - square)),
    digit(64) ?? 'black',
  );
}

/**
 * At most 80 letters, for a custom id: the moves, then a dot, the opening's length and the start.
 * What is usual is left off the end, so an ordinary game is its moves alone.
 */
export function packGame({ start, moves, opening }: ReviewedGame): string {
  const from = packPosition(start) === packPosition(START) ? '' : packPosition(start);
  return packMoves(moves) + (opening === 0 && from === '' ? '' : `.${packMoves([opening])}${from}`);
}

export function unpackGame(packed: string): ReviewedGame {
  const [moves = '', rest = ''] = packed.split('.');
  const [opening = 0] = unpackMoves(rest.slice(0, 1));
  const start = rest.length > 1 ? unpackPosition(rest.slice(1)) : START;
  return { start, moves: unpackMoves(moves), opening };
}
