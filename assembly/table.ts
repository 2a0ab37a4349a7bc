// The transposition table. An entry is 16 bytes: a 64-bit key, then bounds on the value, the best
// move, the draft and the age. Four entries fill a cache line and share one index.

import { INFINITE } from './evaluate';
import { LARGE_TABLE, LARGE_TABLE_BYTES } from './layout';

/** A draft tells how far a result can be trusted: its depth, or this if it was solved. */
export const EXACT_DRAFT = 64;
export const NO_SQUARE = 64;

const ENTRY: usize = 16;
const BUCKET: usize = 64;
const LOWER: usize = 8;
const UPPER: usize = 10;
const MOVE: usize = 12;
const DRAFT: usize = 13;
const AGE: usize = 14;
const OLDEST = 0xffff;

/** Cheap results go in a table that fits the processor's cache: a miss would cost more than they. */
const SMALL_TABLE_BYTES: usize = 1 << 18;
const SMALL_TABLE = memory.data(i32(SMALL_TABLE_BYTES), 64);
/** What `find` gives for an unknown position, so that callers need no special case. */
const BLANK = memory.data<i16>([0, 0, 0, 0, i16(-INFINITE), i16(INFINITE), i16(NO_SQUARE), 0], 16);

let largeMask: usize = LARGE_TABLE_BYTES - BUCKET;
let age = 0;

/** Starts a search that uses `bytes` of the table, a power of two. Older entries give way to it. */
export function ageTable(bytes: usize): void {
  largeMask = min(bytes, LARGE_TABLE_BYTES) - BUCKET;
  if (age === OLDEST) {
    memory.fill(LARGE_TABLE, 0, LARGE_TABLE_BYTES);
    memory.fill(SMALL_TABLE, 0, SMALL_TABLE_BYTES);
    age = 0;
  }
  age++;
}

/** The index comes from another mix than the key, so that all 64 bits of the key count. @inline */
export function bucketOf(mover: u64, other: u64, isCheap: bool): usize {
  const a = mover * 0x9fb21c651e98df25 + rotl(other, 32) * 0xd6e8feb86659fd93;
  const index = usize(((a ^ (a >> 32)) * 0x2545f4914f6cdd1d) >> 36);
  return isCheap
    ? SMALL_TABLE + (index & (SMALL_TABLE_BYTES - BUCKET))
    : LARGE_TABLE + (index & largeMask);
}

/** @inline */
export function find(bucket: usize, key: u64): usize {
  let entry = select<usize>(bucket, BLANK, load<u64>(bucket) === key);
  entry = select<usize>(bucket + ENTRY, entry, load<u64>(bucket, ENTRY) === key);
  entry = select<usize>(bucket + 2 * ENTRY, entry, load<u64>(bucket, 2 * ENTRY) === key);
  return select<usize>(bucket + 3 * ENTRY, entry, load<u64>(bucket, 3 * ENTRY) === key);
}

/** @inline */
export function lowerOf(entry: usize): i32 {
  return load<i16>(entry, LOWER);
}

/** @inline */
export function upperOf(entry: usize): i32 {
  return load<i16>(entry, UPPER);
}

/** @inline */
export function moveOf(entry: usize): i32 {
  return load<u8>(entry, MOVE);
}

/** @inline */
export function draftOf(entry: usize): i32 {
  return load<u8>(entry, DRAFT);
}

/** An entry's draft if it is of this search, above its place in the bucket. @inline */
function claimOf(bucket: usize, place: usize): i32 {
  const entry = bucket + place;
  return select<i32>((draftOf(entry) + 1) << 6, 0, load<u16>(entry, AGE) === age) | i32(place);
}

/** Records that the value is at least `lower` and at most `upper`. */
export function remember(
  bucket: usize,
  key: u64,
  draft: i32,
  lower: i32,
  upper: i32,
  move: i32,
): void {
  let entry = find(bucket, key);
  if (entry === BLANK) {
    const weakest = min(
      min(claimOf(bucket, 0), claimOf(bucket, ENTRY)),
      min(claimOf(bucket, 2 * ENTRY), claimOf(bucket, 3 * ENTRY)),
    );
    entry = bucket + (weakest & 63);
    store<u64>(entry, key);
  } else {
    if (draft < draftOf(entry)) return;
    // When every move fails, none is known to be better than the one that was best before.
    if (lower === -INFINITE) move = moveOf(entry);
    if (draft === draftOf(entry) && lower <= upperOf(entry) && upper >= lowerOf(entry)) {
      lower = max(lower, lowerOf(entry));
      upper = min(upper, upperOf(entry));
    }
  }
  store<i16>(entry, lower, LOWER);
  store<i16>(entry, upper, UPPER);
  store<u8>(entry, move, MOVE);
  store<u8>(entry, draft, DRAFT);
  store<u16>(entry, age, AGE);
}
