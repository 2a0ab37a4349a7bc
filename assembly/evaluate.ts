import { patternsAt } from './patterns';

/** Estimates are whole numbers, in this many parts of a disc. */
export const DISC = 32;
export const INFINITE = 65 * DISC;
/** Only a finished game is worth all 64 discs. */
const LIMIT = 63 * DISC;

/**
 * For each count of empty squares, sixteen words that the host fills in: the address of the middle
 * of a table of weights for each group of four patterns, then a constant term.
 */
export const PHASES = memory.data(65 * 64, 64);

/** @inline */
function weight(table: usize, pattern: i32): i32 {
  return load<i16>(table + (pattern << 1));
}

/** @inline */
function groupWeight(table: usize, four: u64): i32 {
  return (
    weight(table, i16(four)) +
    weight(table, i32(four) >> 16) +
    weight(table, i16(four >> 32)) +
    weight(table, i32(i64(four) >> 48))
  );
}

/** The mover's expected final lead, in the position whose patterns stand at `empties`. */
export function evaluate(empties: i32): i32 {
  const phase = PHASES + (usize(empties) << 6);
  const patterns = patternsAt(empties);
  let sum = load<i32>(phase, 48);
  sum += groupWeight(load<u32>(phase, 0), load<u64>(patterns, 0));
  sum += groupWeight(load<u32>(phase, 4), load<u64>(patterns, 8));
  sum += groupWeight(load<u32>(phase, 8), load<u64>(patterns, 16));
  sum += groupWeight(load<u32>(phase, 12), load<u64>(patterns, 24));
  sum += groupWeight(load<u32>(phase, 16), load<u64>(patterns, 32));
  sum += groupWeight(load<u32>(phase, 20), load<u64>(patterns, 40));
  sum += groupWeight(load<u32>(phase, 24), load<u64>(patterns, 48));
  sum += groupWeight(load<u32>(phase, 28), load<u64>(patterns, 56));
  sum += groupWeight(load<u32>(phase, 32), load<u64>(patterns, 64));
  sum += groupWeight(load<u32>(phase, 36), load<u64>(patterns, 72));
  sum += groupWeight(load<u32>(phase, 40), load<u64>(patterns, 80));
  sum += groupWeight(load<u32>(phase, 44), load<u64>(patterns, 88));
  return max(-LIMIT, min(LIMIT, sum));
}
