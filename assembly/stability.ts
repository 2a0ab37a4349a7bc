import { COLUMN_A, count, INNER_COLUMNS, INNER_ROWS } from './bits';

const BORDER: u64 = ~(INNER_COLUMNS & INNER_ROWS);

/** The squares whose diagonal has no gap. The masks keep shifts of 1, 2 and 4 from wrapping. @inline */
function fullDiagonals(empty: u64, step: u64, up1: u64, up2: u64, up4: u64): u64 {
  let gaps = empty;
  gaps |= ((gaps << step) & up1) | ((gaps & up1) >> step);
  gaps |= ((gaps << (step << 1)) & up2) | ((gaps & up2) >> (step << 1));
  gaps |= ((gaps << (step << 2)) & up4) | ((gaps & up4) >> (step << 2));
  return ~gaps;
}

/**
 * Some of the `discs` that can never be flipped: along each of its four lines, such a disc lies
 * in a full line, at the edge, or beside another like it.
 */
function stableDiscs(discs: u64, filled: u64): u64 {
  let rows = filled & (filled >> 4);
  rows &= rows >> 2;
  rows &= rows >> 1;
  rows = ((rows & COLUMN_A) * 255) | ~INNER_COLUMNS;
  let columns = filled & rotr(filled, 32);
  columns &= rotr(columns, 16);
  columns = (columns & rotr(columns, 8)) | ~INNER_ROWS;
  const falling =
    BORDER | fullDiagonals(~filled, 9, COLUMN_A * 0xfe, COLUMN_A * 0xfc, COLUMN_A * 0xf0);
  const rising =
    BORDER | fullDiagonals(~filled, 7, COLUMN_A * 0x7f, COLUMN_A * 0x3f, COLUMN_A * 0x0f);

  let stable = discs & rows & columns & falling & rising;
  let known: u64 = 0;
  while (stable !== known) {
    known = stable;
    stable = discs & (rows | (known << 1) | (known >> 1));
    stable &= columns | (known << 8) | (known >> 8);
    stable &= falling | (known << 9) | (known >> 9);
    stable &= rising | (known << 7) | (known >> 7);
  }
  return stable;
}

/** A score that the mover cannot exceed, since the other side keeps its stable discs. @inline */
export function scoreCeiling(mover: u64, other: u64): i32 {
  return 64 - 2 * count(stableDiscs(other, mover | other));
}

/**
 * The ceiling, or all 64 discs where it has too little chance to fall below `threshold` to repay
 * its cost. @inline
 */
export function ceilingFor(mover: u64, other: u64, threshold: i32): i32 {
  const likelyUnstable = count(~(mover | other)) + 5;
  return 64 - 2 * (count(other) - likelyUnstable) < threshold ? scoreCeiling(mover, other) : 64;
}
