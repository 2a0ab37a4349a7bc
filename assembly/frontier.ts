// The last two plies of a middle-game search, which are too cheap for the table or for sorting.

import { bit, CORNERS, finalScore, firstPreferring, NEXT_TO_CORNERS } from './bits';
import { countNode } from './effort';
import { DISC, evaluate, INFINITE } from './evaluate';
import { flips } from './flips';
import { legalMoves } from './moves';
import { passPatterns, playPatterns } from './patterns';

/** For each count of empty squares, the move that was last best. It often is again. */
const KILLERS = memory.data(65 * 8, 8);

export function forgetKillers(): void {
  memory.fill(KILLERS, 0, 65 * 8);
}

/** @inline */
function likeliest(moves: u64, killer: u64): i32 {
  let preferred = select<u64>(CORNERS, ~NEXT_TO_CORNERS, (moves & CORNERS) !== 0);
  preferred = select<u64>(killer, preferred, (moves & killer) !== 0);
  return firstPreferring(moves, preferred);
}

export function searchFrontier(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const empties = i32(popcnt(~(mover | other)));
  let moves = legalMoves(mover, other);
  if (moves === 0) {
    if (legalMoves(other, mover) === 0) return finalScore(mover, other) * DISC;
    passPatterns(empties);
    const reply = searchFrontier(other, mover, depth, -beta, -alpha);
    passPatterns(empties);
    return -reply;
  }

  const killerAt = KILLERS + (usize(empties) << 3);
  const killer = load<u64>(killerAt);
  let best = -INFINITE;
  do {
    const square = likeliest(moves, killer);
    moves ^= bit(square);
    const flipped = flips(mover, other, square);
    countNode();
    playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    const value =
      depth === 1
        ? -evaluate(other ^ flipped, moved)
        : -searchFrontier(other ^ flipped, moved, 1, -beta, -max(alpha, best));
    if (value >= beta) {
      store<u64>(killerAt, bit(square));
      return value;
    }
    best = max(best, value);
  } while (moves !== 0);
  return best;
}
