// Both lanes of a vector can only shift the same way. With the board upright in one lane and upside
// down in the other, one shift goes both down and up it, which halves the work of finding moves.

const SECOND_UPSIDE_DOWN = memory.data<u8>(
  [0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8],
  16,
);

/** @inline */
export function bothWaysUp(squares: u64): v128 {
  return i8x16.swizzle(i64x2.splat(squares), v128.load(SECOND_UPSIDE_DOWN));
}

/** The squares of both lanes, on one upright board. @inline */
export function upright(lanes: v128): u64 {
  const turned = i8x16.swizzle(lanes, v128.load(SECOND_UPSIDE_DOWN));
  return i64x2.extract_lane(turned, 0) | i64x2.extract_lane(turned, 1);
}
