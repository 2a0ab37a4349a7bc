import { INNER_COLUMNS } from './bits';

/** The squares just beyond a run of `runs` that starts beside a disc of the mover's. @inline */
function reachUp(mover: u64, runs: u64, step: u64): u64 {
  const pairs = runs & (runs << step);
  let reached = runs & (mover << step);
  reached |= runs & (reached << step);
  reached |= pairs & (reached << (step << 1));
  reached |= pairs & (reached << (step << 1));
  return reached << step;
}

/** @inline */
function reachDown(mover: u64, runs: u64, step: u64): u64 {
  const pairs = runs & (runs >> step);
  let reached = runs & (mover >> step);
  reached |= runs & (reached >> step);
  reached |= pairs & (reached >> (step << 1));
  reached |= pairs & (reached >> (step << 1));
  return reached >> step;
}

export function legalMoves(mover: u64, other: u64): u64 {
  // A disc in an outer column cannot be flipped sideways, and leaving it out stops runs wrapping.
  const inner = other & INNER_COLUMNS;
  // Towards column h, an addition's carry runs the length of the line in one step.
  let reached = inner + (inner & (mover << 1));
  reached |= reachDown(mover, inner, 1);
  reached |= reachUp(mover, other, 8) | reachDown(mover, other, 8);
  reached |= reachUp(mover, inner, 7) | reachDown(mover, inner, 7);
  reached |= reachUp(mover, inner, 9) | reachDown(mover, inner, 9);
  return reached & ~(mover | other);
}
