import { bit, count, first } from './bits';
import { INFINITE } from './evaluate';
import { flips } from './flips';
import { search } from './midgame';
import { legalMoves } from './moves';
import { playPatterns, readPatterns } from './patterns';

/** The first best move at a small `depth`. Self-play asks millions of times, so it stays in here. */
export function quickMove(mover: u64, other: u64, depth: i32): i32 {
  const empties = count(~(mover | other));
  const replyDepth = max(0, min(depth, empties - 1) - 1);
  readPatterns(mover, other);
  let best = -INFINITE;
  let bestSquare = 0;
  for (let rest = legalMoves(mover, other); rest !== 0; rest &= rest - 1) {
    const square = first(rest);
    const flipped = flips(mover, other, square);
    playPatterns(empties, square, flipped);
    const value = -search(
      other ^ flipped,
      mover | flipped | bit(square),
      replyDepth,
      -INFINITE,
      -best,
    );
    if (value > best) {
      best = value;
      bestSquare = square;
    }
  }
  return bestSquare;
}
