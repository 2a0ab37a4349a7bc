// Each of 46 patterns reads its squares as a number in balanced ternary: 1 for the mover, -1 for
// the other side. So a move only adds to the numbers, and a change of turn negates them.
// They are kept for each count of empty squares, which makes taking a move back free.

import { bit, count, first } from './bits';

const BYTES: usize = 96;

/** For each square, its place value in every pattern. The host fills this in. */
export const PLACE_VALUES = memory.data(64 * 96, 64);
const STACK = memory.data(65 * 96, 64);

/** @inline */
export function patternsAt(empties: i32): usize {
  return STACK + usize(empties) * BYTES;
}

/** @inline */
function placeValuesOf(square: i32): usize {
  return PLACE_VALUES + usize(square) * BYTES;
}

export function passPatterns(empties: i32): void {
  const patterns = patternsAt(empties);
  if (!ASC_FEATURE_SIMD) {
    for (let at = patterns; at < patterns + BYTES; at += 2) store<i16>(at, -load<i16>(at));
    return;
  }
  for (let at: usize = 0; at < BYTES; at += 16) {
    v128.store(patterns + at, i16x8.neg(v128.load(patterns + at)));
  }
}

function scalarAddDiscs(patterns: usize, discs: u64, times: i16): void {
  for (let rest = discs; rest !== 0; rest &= rest - 1) {
    const values = placeValuesOf(first(rest));
    for (let at: usize = 0; at < BYTES; at += 2) {
      store<i16>(patterns + at, load<i16>(patterns + at) + times * load<i16>(values + at));
    }
  }
}

function addDiscs(patterns: usize, discs: u64): void {
  if (!ASC_FEATURE_SIMD) return scalarAddDiscs(patterns, discs, 1);
  for (let at: usize = 0; at < BYTES; at += 48) {
    let a = v128.load(patterns + at);
    let b = v128.load(patterns + at, 16);
    let c = v128.load(patterns + at, 32);
    for (let rest = discs; rest !== 0; rest &= rest - 1) {
      const values = placeValuesOf(first(rest)) + at;
      a = i16x8.add(a, v128.load(values));
      b = i16x8.add(b, v128.load(values, 16));
      c = i16x8.add(c, v128.load(values, 32));
    }
    v128.store(patterns + at, a);
    v128.store(patterns + at, b, 16);
    v128.store(patterns + at, c, 32);
  }
}

/** Reads a position from scratch, and gives the address of its numbers. */
export function readPatterns(mover: u64, other: u64): usize {
  const empties = count(~(mover | other));
  const patterns = patternsAt(empties);
  for (let at: usize = 0; at < BYTES; at += 8) store<u64>(patterns + at, 0);
  addDiscs(patterns, other);
  passPatterns(empties);
  addDiscs(patterns, mover);
  return patterns;
}

/** A flipped disc goes from -1 to 1, so it counts twice. @inline */
function storeMoved(before: usize, placed: usize, at: usize, flipped: v128): void {
  const moved = i16x8.add(v128.load(before + at), v128.load(placed + at));
  v128.store(before - BYTES + at, i16x8.sub(i16x8.add(flipped, flipped), moved));
}

/** Works out the numbers after a move from the position with `empties` empty squares. */
export function playPatterns(empties: i32, square: i32, flipped: u64): void {
  if (!ASC_FEATURE_SIMD) {
    const after = patternsAt(empties - 1);
    memory.copy(after, patternsAt(empties), BYTES);
    scalarAddDiscs(after, bit(square), 1);
    scalarAddDiscs(after, flipped, 2);
    return passPatterns(empties - 1);
  }
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let rest = flipped;
  do {
    const values = placeValuesOf(first(rest));
    a = i16x8.sub(a, v128.load(values));
    b = i16x8.sub(b, v128.load(values, 16));
    c = i16x8.sub(c, v128.load(values, 32));
    d = i16x8.sub(d, v128.load(values, 48));
    e = i16x8.sub(e, v128.load(values, 64));
    f = i16x8.sub(f, v128.load(values, 80));
    rest &= rest - 1;
  } while (rest !== 0);

  const before = patternsAt(empties);
  const placed = placeValuesOf(square);
  storeMoved(before, placed, 0, a);
  storeMoved(before, placed, 16, b);
  storeMoved(before, placed, 32, c);
  storeMoved(before, placed, 48, d);
  storeMoved(before, placed, 64, e);
  storeMoved(before, placed, 80, f);
}
