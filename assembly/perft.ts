import { bit, first } from './bits';
import { flips } from './flips';
import { legalMoves } from './moves';

/** Counts the lines of play `depth` plies long. A pass is a ply, and a finished game a leaf. */
export function perft(mover: u64, other: u64, depth: i32): u64 {
  if (depth === 0) return 1;
  const moves = legalMoves(mover, other);
  if (moves === 0) return legalMoves(other, mover) === 0 ? 1 : perft(other, mover, depth - 1);
  if (depth === 1) return popcnt(moves);

  let leaves: u64 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const flipped = flips(mover, other, first(rest));
    leaves += perft(other ^ flipped, mover | flipped | bit(first(rest)), depth - 1);
  }
  return leaves;
}
