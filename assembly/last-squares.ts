// The last four moves, where most nodes are. Trying each empty square beats generating moves.
// Each function answers as `solve` does: with a bound on the far side of the odd `threshold`.

import { beside, bit, count, finalScore, first, preferring } from './bits';
import { countNode } from './effort';
import { flips, lastFlipCount } from './flips';
import { quarterOf } from './parity';
import { ceilingFor } from './stability';

const NO_MOVE = -127;
const NEIGHBOURS = memory.data(64 * 8, 8);

for (let square = 0; square < 64; square++)
  store<u64>(NEIGHBOURS + square * 8, beside(bit(square)));

/** Many a square touches none of the other's discs, which is quicker to see. @inline */
function flipsIfAny(mover: u64, other: u64, square: i32): u64 {
  return (other & load<u64>(usize(square) << 3, NEIGHBOURS)) === 0
    ? 0
    : flips(mover, other, square);
}

/** @inline */
function solveOne(mover: u64, threshold: i32, square: i32): i32 {
  countNode();
  const lead = 2 * count(mover) - 63;
  const gained = lastFlipCount(mover, square);
  if (gained !== 0) return lead + 1 + 2 * gained;
  const unplayed = lead > 0 ? lead + 1 : lead - 1;
  if (unplayed < threshold) return unplayed;
  const lost = lastFlipCount(~mover, square);
  return lost === 0 ? unplayed : lead - 1 - 2 * lost;
}

/** @inline */
function bestOfTwo(mover: u64, other: u64, threshold: i32, a: i32, b: i32): i32 {
  countNode();
  let best = NO_MOVE;
  let flipped = flipsIfAny(mover, other, a);
  if (flipped !== 0) {
    best = -solveOne(other ^ flipped, -threshold, b);
    if (best > threshold) return best;
  }
  flipped = flipsIfAny(mover, other, b);
  return flipped === 0 ? best : max(best, -solveOne(other ^ flipped, -threshold, a));
}

function solveTwo(mover: u64, other: u64, threshold: i32, a: i32, b: i32): i32 {
  const best = bestOfTwo(mover, other, threshold, a, b);
  if (best !== NO_MOVE) return best;
  const reply = bestOfTwo(other, mover, -threshold, a, b);
  return reply === NO_MOVE ? finalScore(mover, other) : -reply;
}

/** The score of playing `square` with `a` and `b` left, if that is legal. @inline */
function tryOfThree(mover: u64, other: u64, threshold: i32, square: i32, a: i32, b: i32): i32 {
  const flipped = flipsIfAny(mover, other, square);
  if (flipped === 0) return NO_MOVE;
  return -solveTwo(other ^ flipped, mover | flipped | bit(square), -threshold, a, b);
}

function bestOfThree(mover: u64, other: u64, threshold: i32, odd: u64): i32 {
  countNode();
  const empty = ~(mover | other);
  // Two squares that share a quarter are not in `odd`, so the lone one comes first.
  const a = first(empty & odd);
  const pair = empty ^ bit(a);
  const b = first(pair);
  const c = first(pair & (pair - 1));
  let best = tryOfThree(mover, other, threshold, a, b, c);
  if (best > threshold) return best;
  best = max(best, tryOfThree(mover, other, threshold, b, a, c));
  if (best > threshold) return best;
  return max(best, tryOfThree(mover, other, threshold, c, a, b));
}

/** @inline */
function solveThree(mover: u64, other: u64, threshold: i32, odd: u64): i32 {
  const ceiling = ceilingFor(mover, other, threshold);
  if (ceiling < threshold) return ceiling;
  const best = bestOfThree(mover, other, threshold, odd);
  if (best !== NO_MOVE) return best;
  const reply = bestOfThree(other, mover, -threshold, odd);
  return reply === NO_MOVE ? finalScore(mover, other) : -reply;
}

function bestOfFour(mover: u64, other: u64, threshold: i32, odd: u64): i32 {
  countNode();
  let best = NO_MOVE;
  let rest = ~(mover | other);
  do {
    const square = first(preferring(rest, odd));
    rest ^= bit(square);
    const flipped = flipsIfAny(mover, other, square);
    if (flipped === 0) continue;
    const moved = mover | flipped | bit(square);
    best = max(best, -solveThree(other ^ flipped, moved, -threshold, odd ^ quarterOf(square)));
    if (best > threshold) break;
  } while (rest !== 0);
  return best;
}

/** @inline */
export function solveFour(mover: u64, other: u64, threshold: i32, odd: u64): i32 {
  const ceiling = ceilingFor(mover, other, threshold);
  if (ceiling < threshold) return ceiling;
  const best = bestOfFour(mover, other, threshold, odd);
  if (best !== NO_MOVE) return best;
  const reply = bestOfFour(other, mover, -threshold, odd);
  return reply === NO_MOVE ? finalScore(mover, other) : -reply;
}
