import { INNER_COLUMNS } from './bits';
import { bothWaysUp, upright } from './lanes';

/** The squares just beyond a run of `runs` that starts beside a disc of the mover's. @inline */
function reach(movers: v128, runs: v128, step: i32): v128 {
  const pairs = v128.and(runs, i64x2.shl(runs, step));
  let reached = v128.and(runs, i64x2.shl(movers, step));
  reached = v128.or(reached, v128.and(runs, i64x2.shl(reached, step)));
  reached = v128.or(reached, v128.and(pairs, i64x2.shl(reached, 2 * step)));
  reached = v128.or(reached, v128.and(pairs, i64x2.shl(reached, 2 * step)));
  return i64x2.shl(reached, step);
}

/** @inline */
function reachAlongRows(mover: u64, runs: u64): u64 {
  const pairs = runs & (runs >> 1);
  let reached = runs & (mover >> 1);
  reached |= runs & (reached >> 1);
  reached |= pairs & (reached >> 2);
  reached |= pairs & (reached >> 2);
  // Towards column h, an addition's carry runs the length of the line in one step.
  return (reached >> 1) | (runs + (runs & (mover << 1)));
}

/** `reach` without vectors, both down and up the board. @inline */
function scalarReach(mover: u64, runs: u64, step: u64): u64 {
  let down = runs & (mover << step);
  let up = runs & (mover >> step);
  for (let length = 1; length < 6; length++) {
    down |= runs & (down << step);
    up |= runs & (up >> step);
  }
  return (down << step) | (up >> step);
}

/** @inline */
function reachAcrossRows(mover: u64, other: u64): u64 {
  // A disc in an outer column cannot be flipped sideways, and leaving it out stops runs wrapping.
  if (!ASC_FEATURE_SIMD) {
    const runs = other & INNER_COLUMNS;
    return scalarReach(mover, runs, 7) | scalarReach(mover, runs, 9) | scalarReach(mover, other, 8);
  }
  const movers = bothWaysUp(mover);
  const others = bothWaysUp(other);
  const inner = v128.and(others, i64x2.splat(INNER_COLUMNS));
  const diagonal = v128.or(reach(movers, inner, 7), reach(movers, inner, 9));
  return upright(v128.or(diagonal, reach(movers, others, 8)));
}

/** @inline */
export function legalMoves(mover: u64, other: u64): u64 {
  const reached = reachAcrossRows(mover, other) | reachAlongRows(mover, other & INNER_COLUMNS);
  return reached & ~(mover | other);
}
