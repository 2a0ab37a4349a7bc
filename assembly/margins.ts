// ProbCut: a shallow search predicts a deep one, within an error that training measures.

/**
 * The standard deviation of that error, by empty squares and then by depth, up to one less than
 * they. Each is a pair: for the evaluation alone, then for a search to `probeDepth`. The host fills
 * this in.
 */
export const ERRORS = memory.data(65 * 64 * 4, 4);

/** Depths of one parity agree best, because the side that moved last looks better. @inline */
export function probeDepth(depth: i32): i32 {
  return (depth >> 2) * 2 + (depth & 1);
}

/** @inline */
function errorsAt(empties: i32, depth: i32): usize {
  return ERRORS + (usize(empties * 64 + min(depth, empties - 1)) << 2);
}

/** `caution` is in hundredths of a standard deviation. @inline */
export function evaluationMargin(empties: i32, depth: i32, caution: i32): i32 {
  return (load<i16>(errorsAt(empties, depth)) * caution) / 100;
}

/** @inline */
export function probeMargin(empties: i32, depth: i32, caution: i32): i32 {
  return (load<i16>(errorsAt(empties, depth), 2) * caution) / 100;
}
