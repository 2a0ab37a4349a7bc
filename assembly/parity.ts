// The side that moves last in a region tends to gain, so regions with an odd number of empty
// squares are tried first. The board's quarters stand in for its regions.

import { beside, count } from './bits';

const FIRST_QUARTER: u64 = 0x0f0f0f0f;

/** @inline */
export function quarterOf(square: i32): u64 {
  return FIRST_QUARTER << u64(square & 36);
}

/** @inline */
function ifOdd(empty: u64, quarter: u64): u64 {
  return quarter & -u64(count(empty & quarter) & 1);
}

/** All the squares of the quarters that have an odd number of `empty` ones. @inline */
export function oddQuarters(empty: u64): u64 {
  return (
    ifOdd(empty, quarterOf(0)) |
    ifOdd(empty, quarterOf(7)) |
    ifOdd(empty, quarterOf(56)) |
    ifOdd(empty, quarterOf(63))
  );
}

/** The empty squares that are regions of their own. @inline */
export function loneSquares(empty: u64): u64 {
  return empty & ~beside(empty);
}
