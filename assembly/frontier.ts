// The last two plies of a middle-game search, which are too cheap for the table or for sorting.

import { bit, count, finalScore } from './bits';
import { countNode } from './effort';
import { DISC, evaluate, INFINITE } from './evaluate';
import { flips } from './flips';
import { likeliest, noteBest } from './history';
import { legalMoves } from './moves';
import { passPatterns, playPatterns } from './patterns';

export function searchFrontier(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const empties = count(~(mover | other));
  let moves = legalMoves(mover, other);
  if (moves === 0) {
    if (legalMoves(other, mover) === 0) return finalScore(mover, other) * DISC;
    passPatterns(empties);
    const reply = searchFrontier(other, mover, depth, -beta, -alpha);
    passPatterns(empties);
    return -reply;
  }

  const legal = moves;
  let best = -INFINITE;
  let bestSquare = 0;
  do {
    const square = likeliest(empties, moves);
    moves ^= bit(square);
    const flipped = flips(mover, other, square);
    countNode();
    playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    const value =
      depth === 1
        ? -evaluate(other ^ flipped, moved)
        : -searchFrontier(other ^ flipped, moved, 1, -beta, -max(alpha, best));
    if (value > best) {
      best = value;
      bestSquare = square;
    }
  } while (moves !== 0 && best < beta);
  if (best > alpha) noteBest(empties, bestSquare, legal ^ moves);
  return best;
}
