// A search that runs until its time or nodes are spent gains by going deeper along likely lines and
// less deep along the rest. One that is asked for a depth does none of this, so the depth holds.

import { evaluationMargin, probeMargin } from './margins';

/** An even number, since depths of one parity agree best. */
export const REDUCTION = 2;
/** A move is reduced if it looks this much too poor, less a step for each move ranked ahead of it. */
const REDUCED_SHORTFALL = 116;
const STEP = 24;
const ALWAYS_SOLVED = 9;
const PLIES_PER_SQUARE = 4;

/** How sure a middle-game cut must be, in hundredths of a standard deviation. */
let caution = 0;
let isPruning = false;

export function setSelectivity(level: i32, prunes: bool): void {
  caution = level;
  isPruning = prunes;
}

/** A wrong cut near the root does more harm, and the errors were measured on shallow searches. @inline */
function cautionAt(depth: i32): i32 {
  return isPruning ? caution + 3 * (depth - 5) : caution;
}

/** By how much a probe must clear the window to stand in for a search to `depth`. @inline */
export function marginOf(empties: i32, depth: i32): i32 {
  return probeMargin(empties, depth, cautionAt(depth));
}

/** The lead beyond which the evaluation alone settles a search to `depth`. @inline */
export function decisiveLead(empties: i32, depth: i32): i32 {
  const margins = marginOf(empties, depth) + evaluationMargin(empties, depth, cautionAt(depth));
  return isPruning ? (margins * (20 + depth)) / 20 : margins;
}

/** The lead from which a probe is likely enough to clear its `margin`. @inline */
export function leadToProbe(margin: i32): i32 {
  return isPruning ? (margin * 11) / 8 : 0;
}

/** `shortfall` is how far the move's evaluation lies below what it must beat. @inline */
export function isHopeless(empties: i32, depth: i32, shortfall: i32): bool {
  return isPruning && shortfall > decisiveLead(empties - 1, depth - 1);
}

/** `rank` counts the moves that were ranked ahead of it. @inline */
export function isUnlikely(rank: i32, shortfall: i32): bool {
  return isPruning && shortfall > REDUCED_SHORTFALL - STEP * rank;
}

/** Near the end the solver costs little more than a search to `depth`, and makes no error. @inline */
export function isWorthSolving(empties: i32, depth: i32): bool {
  return empties <= (isPruning ? ALWAYS_SOLVED + depth / PLIES_PER_SQUARE : depth);
}
