// Principal variation search to a fixed depth, over the pattern evaluation.

import { bit, count, finalScore, first } from './bits';
import { countNode, offerToStop } from './effort';
import { solveWithin } from './endgame';
import { DISC, evaluate, INFINITE, MOST_ESTIMATED } from './evaluate';
import { flips } from './flips';
import { searchFrontier } from './frontier';
import { keyOf } from './keys';
import { probeDepth } from './margins';
import {
  costOf,
  describeMove,
  flipsOf,
  listAt,
  noteCost,
  rankMove,
  takeCheapest,
} from './move-list';
import { legalMoves } from './moves';
import { passPatterns, playPatterns } from './patterns';
import {
  decisiveLead,
  isHopeless,
  isUnlikely,
  isWorthSolving,
  leadToProbe,
  marginOf,
  REDUCTION,
} from './pruning';
import { bucketOf, draftOf, find, lowerOf, moveOf, NO_SQUARE, remember, upperOf } from './table';

/** Results to this depth go in the small table. */
const DEEPEST_CHEAP = 4;

/** 1 if a search to `depth` would very likely reach `beta`, -1 if it would not, and 0 if unsure. */
function predict(mover: u64, other: u64, depth: i32, beta: i32): i32 {
  const empties = count(~(mover | other));
  const lead = evaluate(mover, other) - beta;
  const margin = marginOf(empties, depth);
  const decisive = decisiveLead(empties, depth);
  if (lead >= decisive) return 1;
  if (lead < -decisive) return -1;

  // A probe is wasted unless the evaluation already leans its way.
  const probe = probeDepth(depth);
  const high = beta + margin;
  if (lead >= leadToProbe(margin) && high < MOST_ESTIMATED) {
    if (search(mover, other, probe, high - 1, high) >= high) return 1;
  }
  const low = beta - margin;
  if (lead < -leadToProbe(margin) && low > -MOST_ESTIMATED) {
    if (search(mover, other, probe, low - 1, low) < low) return -1;
  }
  return 0;
}

/** Lists `moves`, ranked by the evaluation alone: a search would cost more than it saves. */
function rankMoves(mover: u64, other: u64, moves: u64): void {
  const empties = count(~(mover | other));
  const list = listAt(empties);
  let index = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const square = first(rest);
    const flipped = flips(mover, other, square);
    const moved = mover | flipped | bit(square);
    countNode();
    playPatterns(empties, square, flipped);
    describeMove(list, square, flipped, 0);
    const cost = evaluate(other ^ flipped, moved);
    noteCost(list, square, cost);
    rankMove(list, index++, square, cost);
  }
}

function searchAfterPass(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  if (legalMoves(other, mover) === 0) return finalScore(mover, other) * DISC;
  const empties = count(~(mover | other));
  passPatterns(empties);
  const reply = searchDeep(other, mover, depth, -beta, -alpha);
  passPatterns(empties);
  return -reply;
}

function searchDeep(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  offerToStop();
  const key = keyOf(mover, other);
  const bucket = bucketOf(mover, other, depth <= DEEPEST_CHEAP);
  const entry = find(bucket, key);
  if (draftOf(entry) >= depth) {
    if (lowerOf(entry) >= beta || lowerOf(entry) === upperOf(entry)) return lowerOf(entry);
    if (upperOf(entry) <= alpha) return upperOf(entry);
  }
  let square = moveOf(entry);
  let unlisted = legalMoves(mover, other);
  if (unlisted === 0) return searchAfterPass(mover, other, depth, alpha, beta);

  if (beta === alpha + 1) {
    const prediction = predict(mover, other, depth, beta);
    if (prediction !== 0) return prediction > 0 ? beta : alpha;
  }
  const empties = count(~(mover | other));
  if (isWorthSolving(empties, depth))
    return solveWithin(mover, other, unlisted, alpha, beta, search);
  // A shallower search, such as the probe just made, may have left its move in the other table.
  if (square === NO_SQUARE) square = moveOf(find(bucketOf(mover, other, true), key));

  const list = listAt(empties);
  let rank = 0;
  let best = -INFINITE;
  let bestSquare = NO_SQUARE;
  for (let left = count(unlisted); left > 0 && best < beta; left--) {
    let flipped: u64;
    let isReduced = false;
    const floor = max(alpha, best);
    if (bestSquare === NO_SQUARE && square !== NO_SQUARE) {
      // The remembered move usually settles the matter, and then the rest need no ranking.
      unlisted ^= bit(square);
      flipped = flips(mover, other, square);
    } else {
      if (unlisted !== 0) rankMoves(mover, other, unlisted);
      unlisted = 0;
      square = takeCheapest(list, left);
      flipped = flipsOf(list, square);
      if (bestSquare !== NO_SQUARE) {
        const shortfall = floor + costOf(list, square);
        if (isHopeless(empties, depth, shortfall)) {
          // Nothing is known of the rest, except that they are no better.
          best = floor;
          break;
        }
        isReduced = isUnlikely(rank, shortfall);
      }
      rank++;
    }
    countNode();
    playPatterns(empties, square, flipped);
    const moved = mover | flipped | bit(square);
    if (isReduced) {
      const glance = -search(other ^ flipped, moved, depth - 1 - REDUCTION, -floor - 1, -floor);
      if (glance <= floor) {
        best = floor;
        continue;
      }
    }
    const ceiling = bestSquare === NO_SQUARE ? beta : floor + 1;
    let value = -search(other ^ flipped, moved, depth - 1, -ceiling, -floor);
    if (value >= ceiling && value < beta) {
      value = -search(other ^ flipped, moved, depth - 1, -beta, -floor);
    }
    if (value > best) {
      best = value;
      bestSquare = square;
    }
  }
  remember(
    bucket,
    key,
    depth,
    best > alpha ? best : -INFINITE,
    best < beta ? best : INFINITE,
    bestSquare,
  );
  return best;
}

/**
 * The position's value if it lies between `alpha` and `beta`, or else a bound beyond them. Its
 * patterns must be in place.
 */
export function search(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth > 2) return searchDeep(mover, other, depth, alpha, beta);
  if (depth > 0) return searchFrontier(mover, other, depth, alpha, beta);
  return evaluate(mover, other);
}
