// Every filling of a pattern has 16 small weights, and so has each side's number of moves. A
// position's weights are added into 16 sums, and its value is a quadratic in each sum, with
// coefficients that depend on the phase of the game. The squares let patterns bear on each other.

import { count, finalScore } from './bits';
import { keyOf } from './keys';
import { legalMoves } from './moves';
import { passPatterns, patternsAt } from './patterns';

/** Estimates are whole numbers, in this many parts of a disc. */
export const DISC = 32;
export const INFINITE = 65 * DISC;
/** Only a finished game is worth all 64 discs. */
export const MOST_ESTIMATED = 63 * DISC;

/**
 * Addresses that the host fills in: the middle of the table for each group of four patterns (the
 * last group has two), then the start of the tables for the mover's and the other's mobility.
 */
export const TABLES = memory.data(14 * 4, 64);
/** For each count of empty squares, 16 quadratic coefficients, 16 linear ones and a constant. */
export const PHASES = memory.data(65 * 66, 64);

/** A search asks about many a position twice. Each slot holds 48 bits of a key, then a value. */
const RECENT = memory.data(8 << 15, 64);
const RECENT_BITS = 15;

/** @inline */
export function tableAt(index: usize): usize {
  return load<u32>(TABLES + index * 4);
}

/** @inline */
function lowHalves(a: usize, b: usize): v128 {
  return i16x8.add(v128.load8x8_s(a), v128.load8x8_s(b));
}

/** @inline */
function highHalves(a: usize, b: usize): v128 {
  return i16x8.add(v128.load8x8_s(a, 8), v128.load8x8_s(b, 8));
}

/** @inline */
function quadratic(sums: v128, phase: usize): v128 {
  const slopes = i16x8.q15mulr_sat_s(i16x8.shl(sums, 2), v128.load(phase));
  return i32x4.dot_i16x8_s(sums, i16x8.add(slopes, v128.load(phase, 32)));
}

/** @inline */
function sumQuadratics(patterns: usize, phase: usize, ownMoves: i32, otherMoves: i32): i32 {
  let low = i16x8.splat(0);
  let high = low;
  for (let group: usize = 0; group < 11; group++) {
    const table = tableAt(group);
    const at = patterns + (group << 3);
    const a = table + (i32(load<i16>(at)) << 4);
    const b = table + (i32(load<i16>(at, 2)) << 4);
    const c = table + (i32(load<i16>(at, 4)) << 4);
    const d = table + (i32(load<i16>(at, 6)) << 4);
    low = i16x8.add(low, i16x8.add(lowHalves(a, b), lowHalves(c, d)));
    high = i16x8.add(high, i16x8.add(highHalves(a, b), highHalves(c, d)));
  }
  const a = tableAt(11) + (i32(load<i16>(patterns, 88)) << 4);
  const b = tableAt(11) + (i32(load<i16>(patterns, 90)) << 4);
  const c = tableAt(12) + (ownMoves << 4);
  const d = tableAt(13) + (otherMoves << 4);
  low = i16x8.add(low, i16x8.add(lowHalves(a, b), lowHalves(c, d)));
  high = i16x8.add(high, i16x8.add(highHalves(a, b), highHalves(c, d)));

  let terms = i32x4.add(quadratic(low, phase), quadratic(high, phase + 16));
  terms = i32x4.add(terms, i32x4.shuffle(terms, terms, 2, 3, 0, 1));
  return i32x4.extract_lane(terms, 0) + i32x4.extract_lane(terms, 1);
}

/** `sums` holds four sums of 48 weights, and each weight was raised by 128. @inline */
function scalarQuadratics(sums: u64, phase: usize): i32 {
  let total = 0;
  for (let at: usize = 0; at < 16; at += 4) {
    const sum = i32((sums >> u64(at * 4)) & 0xffff) - 48 * 128;
    const slope = (sum * 4 * load<i16>(phase + at) + 0x4000) >> 15;
    total += sum * i16(slope + load<i16>(phase + at, 32));
  }
  return total;
}

/** The same number without vectors. A word adds four weights at once, since none is negative. */
function scalarSumQuadratics(patterns: usize, phase: usize, ownMoves: i32, otherMoves: i32): i32 {
  let total = 0;
  for (let half: usize = 0; half < 16; half += 8) {
    let even: u64 = 0;
    let odd: u64 = 0;
    for (let term: usize = 0; term < 48; term++) {
      const table = tableAt(term < 46 ? term >> 2 : term - 34);
      const index = term < 46 ? load<i16>(patterns + term * 2) : term < 47 ? ownMoves : otherMoves;
      const raised = load<u64>(table + (index << 4) + half) ^ 0x8080808080808080;
      even += raised & 0x00ff00ff00ff00ff;
      odd += (raised >> 8) & 0x00ff00ff00ff00ff;
    }
    total += scalarQuadratics(even, phase + half * 2) + scalarQuadratics(odd, phase + half * 2 + 2);
  }
  return total;
}

function evaluateAfterPass(mover: u64, other: u64): i32 {
  const empties = count(~(mover | other));
  passPatterns(empties);
  const reply = evaluate(other, mover);
  passPatterns(empties);
  return -reply;
}

/** @inline */
function estimate(mover: u64, other: u64): i32 {
  const ownMoves = count(legalMoves(mover, other));
  const otherMoves = count(legalMoves(other, mover));
  if (ownMoves === 0)
    return otherMoves === 0 ? finalScore(mover, other) * DISC : evaluateAfterPass(mover, other);

  const empties = count(~(mover | other));
  const patterns = patternsAt(empties);
  const phase = PHASES + usize(empties) * 66;
  const sum = ASC_FEATURE_SIMD
    ? sumQuadratics(patterns, phase, ownMoves, otherMoves)
    : scalarSumQuadratics(patterns, phase, ownMoves, otherMoves);
  return max(-MOST_ESTIMATED, min(MOST_ESTIMATED, (sum >> 10) + load<i16>(phase, 64)));
}

/** The mover's expected final lead. The position's patterns must be in place. */
export function evaluate(mover: u64, other: u64): i32 {
  const key = keyOf(mover, other);
  const slot = RECENT + (usize(key >> (64 - RECENT_BITS)) << 3);
  const recent = load<u64>(slot);
  if (recent >> 16 === (key << 16) >> 16) return i16(recent);
  const value = estimate(mover, other);
  store<u64>(slot, (key << 16) | u16(value));
  return value;
}
