import { opposite, START, type Colour, type Position } from '../rules.js';
import type { Square } from '../square.js';
import type { Core } from './core.js';

/** Two bitboards, with bit n for square n. Unlike in a `Position`, the mover may have to pass. */
export interface Board {
  readonly mover: bigint;
  readonly other: bigint;
}

const bit = (square: Square): bigint => 1n << BigInt(square);

export function boardOf({ cells, turn }: Position): Board {
  if (turn === null) throw new RangeError('The game is over');
  const discs = (colour: Colour): bigint =>
    cells.reduce((bits, cell, square) => (cell === colour ? bits | bit(square) : bits), 0n);
  return { mover: discs(turn), other: discs(opposite(turn)) };
}

export const START_BOARD: Board = boardOf(START);

export function squaresOf(bits: bigint): Square[] {
  const squares: Square[] = [];
  for (const base of [0, 32]) {
    let rest = Number(BigInt.asIntN(32, bits >> BigInt(base)));
    for (; rest !== 0; rest &= rest - 1) squares.push(base + 31 - Math.clz32(rest & -rest));
  }
  return squares;
}

export const emptiesOf = ({ mover, other }: Board): number => squaresOf(~(mover | other)).length;

export const movesOf = (core: Core, { mover, other }: Board): Square[] =>
  squaresOf(core.legalMoves(mover, other));

export function afterMove(core: Core, { mover, other }: Board, square: Square): Board {
  const flipped = BigInt.asUintN(64, core.flips(mover, other, square));
  return { mover: other ^ flipped, other: mover | flipped | bit(square) };
}

/** The board on which the next move is made, after a pass if need be. Null once the game is over. */
export function withTurn(core: Core, board: Board): Board | null {
  const { mover, other } = board;
  if (core.legalMoves(mover, other) !== 0n) return board;
  return core.legalMoves(other, mover) === 0n ? null : { mover: other, other: mover };
}
