// The solver for few empty squares, where nodes are many and the evaluation would cost too much.
// Each function answers as `solve` does: with a bound on the far side of the odd `threshold`.

import { bit, CORNERS, count, finalScore, first, NEXT_TO_CORNERS, preferring } from './bits';
import { countNode } from './effort';
import { DISC, INFINITE } from './evaluate';
import { flips } from './flips';
import { keyOf } from './keys';
import { solveFour } from './last-squares';
import { describeMove, flipsOf, listAt, rankMove, repliesTo, takeCheapest } from './move-list';
import { legalMoves } from './moves';
import { loneSquares, oddQuarters, quarterOf } from './parity';
import { ceilingFor } from './stability';
import { bucketOf, draftOf, EXACT_DRAFT, find, lowerOf, moveOf, remember, upperOf } from './table';

const MOST_UNSORTED = 6;
/** With this many empty squares or fewer, results go in the small table. */
export const MOST_CHEAP = 11;

// What puts a move later or earlier in the order.
const REPLY_COST = 16;
const CORNER_REPLY_COST = 16;
const LONE_REPLY_COST = 4;
const RISK_COST = 4;
const CORNER_BONUS = 8;
const PARITY_BONUS = 5;
const LONE_BONUS = 6;
const MEMORY_BONUS = 1000;

/** Records a bound that the solver found. @inline */
export function rememberBound(
  bucket: usize,
  key: u64,
  threshold: i32,
  bound: i32,
  square: i32,
): void {
  const isLower = bound > threshold;
  const value = bound * DISC;
  remember(
    bucket,
    key,
    EXACT_DRAFT,
    isLower ? value : -INFINITE,
    isLower ? INFINITE : value,
    square,
  );
}

/** Tries moves in odd quarters first, lone squares above all, with no table and no sorting. */
function solveByParity(mover: u64, other: u64, moves: u64, threshold: i32, odd: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(other, mover);
    if (replies === 0) return finalScore(mover, other);
    return -solveByParity(other, mover, replies, -threshold, odd);
  }
  const empties = count(~(mover | other));
  const ceiling = ceilingFor(mover, other, threshold);
  if (ceiling < threshold) return ceiling;

  const lone = loneSquares(~(mover | other));
  let best = -64;
  do {
    const square = first(preferring(preferring(preferring(moves, odd), lone), ~NEXT_TO_CORNERS));
    moves ^= bit(square);
    const flipped = flips(mover, other, square);
    const moved = mover | flipped | bit(square);
    const next = other ^ flipped;
    const nextOdd = odd ^ quarterOf(square);
    const reply =
      empties === 5
        ? solveFour(next, moved, -threshold, nextOdd)
        : solveByParity(next, moved, legalMoves(next, moved), -threshold, nextOdd);
    best = max(best, -reply);
  } while (best < threshold && moves !== 0);
  return best;
}

/** Tries first the move that leaves the fewest replies, since its proof is the smallest. */
function solveByMobility(mover: u64, other: u64, moves: u64, threshold: i32, odd: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(other, mover);
    if (replies === 0) return finalScore(mover, other);
    return -solveByMobility(other, mover, replies, -threshold, odd);
  }
  const empty = ~(mover | other);
  const empties = count(empty);
  const ceiling = ceilingFor(mover, other, threshold);
  if (ceiling < threshold) return ceiling;
  const key = keyOf(mover, other);
  const bucket = bucketOf(mover, other, empties <= MOST_CHEAP);
  const entry = find(bucket, key);
  if (draftOf(entry) === EXACT_DRAFT) {
    if (lowerOf(entry) > threshold * DISC) return lowerOf(entry) / DISC;
    if (upperOf(entry) < threshold * DISC) return upperOf(entry) / DISC;
  }

  const list = listAt(empties);
  const remembered = moveOf(entry);
  const lone = loneSquares(empty);
  let left = 0;
  do {
    const square = first(moves);
    const placed = moves & -moves;
    moves ^= placed;
    const flipped = flips(mover, other, square);
    const moved = mover | flipped | placed;
    const replies = legalMoves(other ^ flipped, moved);
    let cost = count(replies) * REPLY_COST + count(replies & CORNERS) * CORNER_REPLY_COST;
    cost += count(placed & NEXT_TO_CORNERS) * RISK_COST - count(placed & CORNERS) * CORNER_BONUS;
    cost -= count(placed & odd) * PARITY_BONUS + i32(square === remembered) * MEMORY_BONUS;
    cost += count(replies & lone) * LONE_REPLY_COST - count(placed & lone) * LONE_BONUS;
    describeMove(list, square, flipped, replies);
    rankMove(list, left++, square, cost);
  } while (moves !== 0);

  let best = -65;
  let bestSquare = 0;
  do {
    const square = takeCheapest(list, left--);
    const flipped = flipsOf(list, square);
    const moved = mover | flipped | bit(square);
    const replies = repliesTo(list, square);
    const nextOdd = odd ^ quarterOf(square);
    const value =
      empties - 1 <= MOST_UNSORTED
        ? -solveByParity(other ^ flipped, moved, replies, -threshold, nextOdd)
        : -solveByMobility(other ^ flipped, moved, replies, -threshold, nextOdd);
    bestSquare = select<i32>(square, bestSquare, value > best);
    best = max(best, value);
  } while (best < threshold && left > 0);
  rememberBound(bucket, key, threshold, best, bestSquare);
  return best;
}

/** Takes any number of empty squares, down to none. @inline */
export function solveLate(mover: u64, other: u64, moves: u64, threshold: i32): i32 {
  const empty = ~(mover | other);
  return count(empty) <= MOST_UNSORTED
    ? solveByParity(mover, other, moves, threshold, oddQuarters(empty))
    : solveByMobility(mover, other, moves, threshold, oddQuarters(empty));
}
