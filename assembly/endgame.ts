// The solver for many empty squares, where a good order of moves is worth almost any price.

import { bit, CORNERS, count, finalScore, first } from './bits';
import { countNode, offerToStop } from './effort';
import { DISC, evaluate } from './evaluate';
import { flips } from './flips';
import { keyOf } from './keys';
import { MOST_CHEAP, rememberBound, solveLate } from './late-endgame';
import { describeMove, flipsOf, listAt, rankMove, repliesTo, takeCheapest } from './move-list';
import { legalMoves } from './moves';
import { passPatterns, playPatterns } from './patterns';
import { ceilingFor } from './stability';
import { bucketOf, draftOf, EXACT_DRAFT, find, lowerOf, moveOf, NO_SQUARE, upperOf } from './table';

/** The middle-game search, which orders the moves here. It is passed in, as its lines end here. */
type Search = (mover: u64, other: u64, depth: i32, alpha: i32, beta: i32) => i32;

// late-endgame.ts takes over at this many empty squares: late in a close position, and a square
// earlier for every few discs of a lead, since a lopsided one is proved in almost any order.
const FEWEST_LATE = 9;
const MOST_LATE = 13;
const LEAD_PER_SQUARE = 5 * DISC;
/** Asking the table about every child pays from this many empty squares on. */
const FEWEST_TO_PEEK = 15;

// The search that ranks moves gains a ply for every few empty squares, within a window.
const LOOK_AHEAD_FROM = 14;
const EMPTIES_PER_PLY = 3;
const WINDOW_BELOW = 24;
const WINDOW_ABOVE = 10;
const DOUBTFUL_LEAD = 3;
// A reply left open counts against a move as much as this many parts of a disc.
const REPLY_COST = 100;
const CORNER_REPLY_COST = 32;

/** Lists `moves` with their flips. Gives a bound above `threshold` if the table proves one. */
function listMoves(mover: u64, other: u64, moves: u64, threshold: i32): i32 {
  const empties = count(~(mover | other));
  const list = listAt(empties);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const square = first(rest);
    const flipped = flips(mover, other, square);
    const moved = mover | flipped | bit(square);
    const next = other ^ flipped;
    describeMove(list, square, flipped, legalMoves(next, moved));
    if (empties < FEWEST_TO_PEEK) continue;
    const entry = find(bucketOf(next, moved, false), keyOf(next, moved));
    if (draftOf(entry) === EXACT_DRAFT && -upperOf(entry) > threshold * DISC)
      return -upperOf(entry) / DISC;
  }
  return -64;
}

/** The mean of two depths, since each flatters the side that moved last. */
function glance(mover: u64, other: u64, depth: i32, threshold: i32, search: Search): i32 {
  if (depth === 0) return evaluate(mover, other);
  const alpha = (threshold - WINDOW_BELOW) * DISC;
  const beta = (threshold + WINDOW_ABOVE) * DISC;
  const value = search(mover, other, depth, alpha, beta);
  return (value + search(mover, other, depth - 1, alpha, beta)) >> 1;
}

/** Ranks listed moves by a shallow search, and by how many replies they leave to refute. */
function rankMoves(mover: u64, other: u64, moves: u64, threshold: i32, search: Search): void {
  const empties = count(~(mover | other));
  const list = listAt(empties);
  const lookAhead = max(0, (empties - LOOK_AHEAD_FROM) / EMPTIES_PER_PLY);
  let index = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const square = first(rest);
    const flipped = flipsOf(list, square);
    const replies = repliesTo(list, square);
    countNode();
    playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    let cost = glance(other ^ flipped, moved, lookAhead, -threshold, search);
    // A move that may well fail costs its whole search for nothing.
    cost += (max(0, cost + (threshold + DOUBTFUL_LEAD) * DISC) * 3) / 2;
    cost += count(replies) * REPLY_COST + count(replies & CORNERS) * CORNER_REPLY_COST;
    rankMove(list, index++, square, cost);
  }
}

function solveEarly(mover: u64, other: u64, moves: u64, threshold: i32, search: Search): i32 {
  countNode();
  offerToStop();
  const empties = count(~(mover | other));
  if (moves === 0) {
    const replies = legalMoves(other, mover);
    if (replies === 0) return finalScore(mover, other);
    passPatterns(empties);
    return -solveEarly(other, mover, replies, -threshold, search);
  }
  const key = keyOf(mover, other);
  const bucket = bucketOf(mover, other, empties <= MOST_CHEAP);
  const entry = find(bucket, key);
  const ceiling = ceilingFor(mover, other, threshold);
  if (ceiling < threshold) return ceiling;
  if (draftOf(entry) === EXACT_DRAFT) {
    if (lowerOf(entry) > threshold * DISC) return lowerOf(entry) / DISC;
    if (upperOf(entry) < threshold * DISC) return upperOf(entry) / DISC;
  }
  // A middle-game search may have left its move here too.
  let square = moveOf(entry);

  const proved = listMoves(mover, other, moves, threshold);
  if (proved > threshold) return proved;

  const list = listAt(empties);
  const lead = abs(evaluate(mover, other) - threshold * DISC);
  const isNextLate = empties - 1 <= min(MOST_LATE, FEWEST_LATE + lead / LEAD_PER_SQUARE);
  let unranked = moves;
  let best = -65;
  let bestSquare = NO_SQUARE;
  for (let left = count(moves); left > 0 && best < threshold; left--) {
    if (bestSquare === NO_SQUARE && square !== NO_SQUARE) {
      unranked ^= bit(square);
    } else if (left === 1 && unranked !== 0) {
      square = first(unranked);
    } else {
      if (unranked !== 0) rankMoves(mover, other, unranked, threshold, search);
      unranked = 0;
      square = takeCheapest(list, left);
    }
    const flipped = flipsOf(list, square);
    if (!isNextLate) playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    const replies = repliesTo(list, square);
    const value = isNextLate
      ? -solveLate(other ^ flipped, moved, replies, -threshold)
      : -solveEarly(other ^ flipped, moved, replies, -threshold, search);
    if (value > best) {
      best = value;
      bestSquare = square;
    }
  }
  rememberBound(bucket, key, threshold, best, bestSquare);
  return best;
}

/**
 * Tells on which side of the odd `threshold` the final score lies. Scores are even, so an answer
 * above it is a lower bound and one below it an upper bound. The patterns must be in place.
 */
export function solve(mover: u64, other: u64, moves: u64, threshold: i32, search: Search): i32 {
  return count(~(mover | other)) <= FEWEST_LATE
    ? solveLate(mover, other, moves, threshold)
    : solveEarly(mover, other, moves, threshold, search);
}

/** The final score as `search` gives a value: in parts of a disc, or a bound beyond the window. */
export function solveWithin(
  mover: u64,
  other: u64,
  moves: u64,
  alpha: i32,
  beta: i32,
  search: Search,
): i32 {
  // The odd number below the first score that beats `alpha`.
  const threshold = ((alpha >> ctz(DISC)) & ~1) + 1;
  let score = solve(mover, other, moves, threshold, search);
  while (score > threshold && score * DISC < beta) {
    const higher = solve(mover, other, moves, score + 1, search);
    if (higher <= score) break;
    score = higher;
  }
  return score * DISC;
}
