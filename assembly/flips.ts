import { bit, COLUMN_A } from './bits';

/** For each square, eight rays to the edge: four towards higher bits, then their opposites. */
const RAYS = memory.data(64 * 64, 64);
/** For each square, its two diagonals. */
const DIAGONALS = memory.data(64 * 16, 16);
/** For a place in a full line of eight, and the mover's discs in it, how many discs flip. */
const LINE_FLIPS = memory.data(8 * 256);
const COLUMN_TO_TOP_ROW: u64 = 0x0102040810204080;

function ray(square: i32, down: i32, across: i32): u64 {
  const row = (square >> 3) + down;
  const column = (square & 7) + across;
  if (row < 0 || row > 7 || column < 0 || column > 7) return 0;
  return bit(row * 8 + column) | ray(row * 8 + column, down, across);
}

function flipsInLine(line: i32, place: i32, step: i32): i32 {
  for (let at = place + step; at >= 0 && at < 8; at += step) {
    if ((line >> at) & 1) return abs(at - place) - 1;
  }
  return 0;
}

for (let square = 0; square < 64; square++) {
  for (let direction = 0; direction < 4; direction++) {
    const down = direction === 0 ? 0 : 1;
    const across = direction === 0 ? 1 : direction - 2;
    store<u64>(RAYS + square * 64 + direction * 8, ray(square, down, across));
    store<u64>(RAYS + square * 64 + direction * 8 + 32, ray(square, -down, -across));
  }
  store<u64>(DIAGONALS + square * 16, ray(square, 1, 1) | ray(square, -1, -1));
  store<u64>(DIAGONALS + square * 16 + 8, ray(square, 1, -1) | ray(square, -1, 1));
}

for (let index = 0; index < 8 * 256; index++) {
  const line = index & 255;
  const place = index >> 8;
  store<u8>(LINE_FLIPS + index, flipsInLine(line, place, 1) + flipsInLine(line, place, -1));
}

/** @inline */
function flipsUp(mover: u64, notOther: u64, line: u64): u64 {
  const stops = notOther & line;
  const below = (stops & -stops & mover) - 1;
  // With no disc of the mover's to close the run, `below` is all ones, and its sign wipes it out.
  return below & ~u64(i64(below) >> 63) & line;
}

/** @inline */
function flipsDown(mover: u64, notOther: u64, line: u64): u64 {
  const closer = (u64(0x8000000000000000) >> clz(notOther & line)) & mover;
  return (-closer << 1) & line;
}

/** The discs that a move to the empty `square` flips: none if it is illegal. @inline */
export function flips(mover: u64, other: u64, square: i32): u64 {
  const at = usize(square) << 6;
  const notOther = ~other;
  return (
    flipsUp(mover, notOther, load<u64>(at, RAYS)) |
    flipsUp(mover, notOther, load<u64>(at, RAYS + 8)) |
    flipsUp(mover, notOther, load<u64>(at, RAYS + 16)) |
    flipsUp(mover, notOther, load<u64>(at, RAYS + 24)) |
    flipsDown(mover, notOther, load<u64>(at, RAYS + 32)) |
    flipsDown(mover, notOther, load<u64>(at, RAYS + 40)) |
    flipsDown(mover, notOther, load<u64>(at, RAYS + 48)) |
    flipsDown(mover, notOther, load<u64>(at, RAYS + 56))
  );
}

/** @inline */
function lineFlips(place: i32, line: u64): i32 {
  return load<u8>((usize(place) << 8) + usize(line), LINE_FLIPS);
}

/** How many discs a move to the last empty square flips. Multiplying gathers a line. @inline */
export function lastFlipCount(mover: u64, square: i32): i32 {
  const column = square & 7;
  const at = usize(square) << 4;
  return (
    lineFlips(column, (mover >> u64(square & 56)) & 255) +
    lineFlips(square >> 3, (((mover >> u64(column)) & COLUMN_A) * COLUMN_TO_TOP_ROW) >> 56) +
    lineFlips(column, ((mover & load<u64>(at, DIAGONALS)) * COLUMN_A) >> 56) +
    lineFlips(column, ((mover & load<u64>(at, DIAGONALS + 8)) * COLUMN_A) >> 56)
  );
}
