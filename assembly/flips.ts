import { bit, COLUMN_A } from './bits';
import { bothWaysUp, upright } from './lanes';

/** For each square, three pairs of rays for `bothWaysUp`, then the rays to its right and left. */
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
  const rays = RAYS + square * 64;
  for (let across = -1; across <= 1; across++) {
    store<u64>(rays + (across + 1) * 16, ray(square, 1, across));
    store<u64>(rays + (across + 1) * 16 + 8, ray(square ^ 56, 1, across));
  }
  store<u64>(rays + 48, ray(square, 0, 1));
  store<u64>(rays + 56, ray(square, 0, -1));
  store<u64>(DIAGONALS + square * 16, ray(square, 1, 1) | ray(square, -1, -1));
  store<u64>(DIAGONALS + square * 16 + 8, ray(square, 1, -1) | ray(square, -1, 1));
}

for (let index = 0; index < 8 * 256; index++) {
  const line = index & 255;
  const place = index >> 8;
  store<u8>(LINE_FLIPS + index, flipsInLine(line, place, 1) + flipsInLine(line, place, -1));
}

/** Subtracting 1 borrows along the line, as far as the first square that is not the other's. @inline */
function flipsAlong(movers: v128, others: v128, line: v128): v128 {
  const stops = v128.andnot(line, others);
  const run = v128.and(v128.xor(i64x2.add(stops, i64x2.splat(-1)), stops), line);
  const isOpen = i64x2.eq(v128.and(run, movers), i64x2.splat(0));
  return v128.andnot(v128.and(run, others), isOpen);
}

/** @inline */
function flipsRight(mover: u64, other: u64, line: u64): u64 {
  const stops = line & ~other;
  const below = (stops & -stops & mover) - 1;
  // With no disc of the mover's to close the run, `below` is all ones, and its sign wipes it out.
  return below & ~u64(i64(below) >> 63) & line;
}

/** @inline */
function flipsLeft(mover: u64, other: u64, line: u64): u64 {
  const closer = (u64(0x8000000000000000) >> clz(line & ~other)) & mover;
  return (-closer << 1) & line;
}

/** One lane's three rays. They run towards the high bits, as the ray to the right does. @inline */
function flipsDown(mover: u64, other: u64, rays: usize): u64 {
  return (
    flipsRight(mover, other, load<u64>(rays)) |
    flipsRight(mover, other, load<u64>(rays, 16)) |
    flipsRight(mover, other, load<u64>(rays, 32))
  );
}

/** @inline */
function flipsAcrossRows(mover: u64, other: u64, at: usize): u64 {
  if (!ASC_FEATURE_SIMD) {
    const up = flipsDown(bswap(mover), bswap(other), RAYS + at + 8);
    return flipsDown(mover, other, RAYS + at) | bswap(up);
  }
  const movers = bothWaysUp(mover);
  const others = bothWaysUp(other);
  const diagonal = v128.or(
    flipsAlong(movers, others, v128.load(at, RAYS)),
    flipsAlong(movers, others, v128.load(at, RAYS + 32)),
  );
  return upright(v128.or(diagonal, flipsAlong(movers, others, v128.load(at, RAYS + 16))));
}

/** The discs that a move to the empty `square` flips: none if it is illegal. @inline */
export function flips(mover: u64, other: u64, square: i32): u64 {
  const at = usize(square) << 6;
  return (
    flipsAcrossRows(mover, other, at) |
    flipsRight(mover, other, load<u64>(at, RAYS + 48)) |
    flipsLeft(mover, other, load<u64>(at, RAYS + 56))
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
