// A bitboard is a u64 whose bit n stands for square n: a1 is bit 0, h1 bit 7 and h8 bit 63.

export const CORNERS: u64 = 0x8100000000000081;
export const COLUMN_A: u64 = 0x0101010101010101;
export const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;
export const INNER_ROWS: u64 = 0x00ffffffffffff00;
/** The squares that touch a corner, and so tend to give it away. */
export const NEXT_TO_CORNERS: u64 = 0x42c300000000c342;

/** @inline */
export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

/** @inline */
export function count(squares: u64): i32 {
  return i32(popcnt(squares));
}

/** @inline */
export function first(squares: u64): i32 {
  return i32(ctz(squares));
}

/** The squares that touch one of `squares`. @inline */
export function beside(squares: u64): u64 {
  const sideways = ((squares << 1) & ~COLUMN_A) | ((squares & ~COLUMN_A) >> 1);
  const rows = sideways | squares;
  return sideways | (rows << 8) | (rows >> 8);
}

/** Those of `squares` that are also `preferred`, or else all. @inline */
export function preferring(squares: u64, preferred: u64): u64 {
  const both = squares & preferred;
  return select<u64>(both, squares, both !== 0);
}

/** The mover's lead in discs when the game is over. Empty squares go to the winner. */
export function finalScore(mover: u64, other: u64): i32 {
  const lead = count(mover) - count(other);
  const empties = count(~(mover | other));
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}
