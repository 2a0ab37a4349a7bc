// The solver for many empty squares, where a good order of moves is worth almost any price.

import { bit, CORNERS, count, finalScore, first } from './bits';
import { countNode, offerToStop } from './effort';
import { DISC } from './evaluate';
import { flips } from './flips';
import { CERTAIN, EXACT_DRAFT, rememberBound, solveLate } from './late-endgame';
import { predict, search } from './midgame';
import { describeMove, flipsOf, listAt, rankMove, repliesTo, takeCheapest } from './move-list';
import { legalMoves } from './moves';
import { passPatterns, playPatterns } from './patterns';
import { ceilingMayCut, scoreCeiling } from './stability';
import {
  bucketOf,
  draftOf,
  ENDGAME_DRAFT,
  find,
  keyOf,
  lowerOf,
  moveOf,
  NO_SQUARE,
  upperOf,
} from './table';

/** With this many empty squares or fewer, late-endgame.ts takes over. */
const MOST_LATE = 12;
/** Asking the table about every child pays from this many empty squares on. */
const FEWEST_TO_PEEK = 15;

// The search that ranks moves gains a ply for every few empty squares, within a window.
const LOOK_AHEAD_FROM = 14;
const EMPTIES_PER_PLY = 3;
const WINDOW_ABOVE = 24;
const WINDOW_BELOW = 10;
// A reply left open counts against a move as much as this many parts of a disc.
const REPLY_COST = 100;
const CORNER_REPLY_COST = 32;

/** For each certainty short of `CERTAIN`, how sure a cut must be. */
const CAUTIONS = memory.data<i16>([60, 100, 140, 190, 250]);

let certainty = CERTAIN;
/** A result is exact, whatever the certainty, if this did not grow while it was worked out. */
let guesses = 0;

export function setCertainty(level: i32): void {
  certainty = level;
}

/** @inline */
function isTrusted(entry: usize): bool {
  return draftOf(entry) >= ENDGAME_DRAFT + certainty;
}

/** @inline */
function rely(entry: usize, value: i32): i32 {
  guesses += i32(draftOf(entry) !== EXACT_DRAFT);
  return value / DISC;
}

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
    if (isTrusted(entry) && -upperOf(entry) > threshold * DISC) return -rely(entry, upperOf(entry));
  }
  return -64;
}

/** Ranks listed moves by a shallow search, and by how many replies they leave to refute. */
function rankMoves(mover: u64, other: u64, moves: u64, threshold: i32): void {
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
    let cost = search(
      other ^ flipped,
      moved,
      lookAhead,
      (-WINDOW_ABOVE - threshold) * DISC,
      (WINDOW_BELOW - threshold) * DISC,
    );
    cost += count(replies) * REPLY_COST + count(replies & CORNERS) * CORNER_REPLY_COST;
    rankMove(list, index++, square, cost);
  }
}

function solveEarly(mover: u64, other: u64, moves: u64, threshold: i32): i32 {
  countNode();
  offerToStop();
  const empties = count(~(mover | other));
  if (moves === 0) {
    const replies = legalMoves(other, mover);
    if (replies === 0) return finalScore(mover, other);
    passPatterns(empties);
    return -solveEarly(other, mover, replies, -threshold);
  }
  const key = keyOf(mover, other);
  const bucket = bucketOf(mover, other, false);
  const entry = find(bucket, key);
  if (ceilingMayCut(other, empties, threshold)) {
    const ceiling = scoreCeiling(mover, other);
    if (ceiling < threshold) return ceiling;
  }
  if (isTrusted(entry)) {
    if (lowerOf(entry) > threshold * DISC) return rely(entry, lowerOf(entry));
    if (upperOf(entry) < threshold * DISC) return rely(entry, upperOf(entry));
  }
  let square = draftOf(entry) >= ENDGAME_DRAFT ? moveOf(entry) : NO_SQUARE;

  if (certainty < CERTAIN) {
    const caution = load<i16>(CAUTIONS + certainty * 2);
    const prediction = predict(mover, other, empties, threshold * DISC, caution);
    if (prediction !== 0) {
      guesses++;
      return threshold + prediction;
    }
  }

  const guessesBefore = guesses;
  const proved = listMoves(mover, other, moves, threshold);
  if (proved > threshold) return proved;

  const list = listAt(empties);
  let unranked = moves;
  let best = -65;
  let bestSquare = NO_SQUARE;
  for (let left = count(moves); left > 0 && best < threshold; left--) {
    if (bestSquare === NO_SQUARE && square !== NO_SQUARE) {
      unranked ^= bit(square);
    } else {
      if (unranked !== 0) rankMoves(mover, other, unranked, threshold);
      unranked = 0;
      square = takeCheapest(list, left);
    }
    const flipped = flipsOf(list, square);
    if (empties - 1 > MOST_LATE) playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    const value = -solve(other ^ flipped, moved, repliesTo(list, square), -threshold);
    if (value > best) {
      best = value;
      bestSquare = square;
    }
  }
  const draft = guesses === guessesBefore ? EXACT_DRAFT : ENDGAME_DRAFT + certainty;
  rememberBound(bucket, key, draft, threshold, best, bestSquare);
  return best;
}

/**
 * Tells on which side of the odd `threshold` the final score lies. Scores are even, so an answer
 * above it is a lower bound and one below it an upper bound. The patterns must be in place.
 */
export function solve(mover: u64, other: u64, moves: u64, threshold: i32): i32 {
  return count(~(mover | other)) <= MOST_LATE
    ? solveLate(mover, other, moves, threshold)
    : solveEarly(mover, other, moves, threshold);
}
