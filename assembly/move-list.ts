// One list of moves for each count of empty squares, so a search never allocates.

const LIST_BYTES: usize = 1536;
const LISTS = memory.data(65 * 1536, 64);
// After 64 ranks of four bytes come the flips, the replies and the costs, all indexed by square.
const FLIPS: usize = 256;
const REPLIES: usize = 768;
const COSTS: usize = 1280;

/** @inline */
export function listAt(empties: i32): usize {
  return LISTS + usize(empties) * LIST_BYTES;
}

/** @inline */
export function describeMove(list: usize, square: i32, flipped: u64, replies: u64): void {
  store<u64>(list + (usize(square) << 3), flipped, FLIPS);
  store<u64>(list + (usize(square) << 3), replies, REPLIES);
}

/** @inline */
export function flipsOf(list: usize, square: i32): u64 {
  return load<u64>(list + (usize(square) << 3), FLIPS);
}

/** @inline */
export function repliesTo(list: usize, square: i32): u64 {
  return load<u64>(list + (usize(square) << 3), REPLIES);
}

/** @inline */
export function noteCost(list: usize, square: i32, cost: i32): void {
  store<i32>(list + (usize(square) << 2), cost, COSTS);
}

/** @inline */
export function costOf(list: usize, square: i32): i32 {
  return load<i32>(list + (usize(square) << 2), COSTS);
}

/** The move with the lowest `cost` is tried first. @inline */
export function rankMove(list: usize, index: i32, square: i32, cost: i32): void {
  store<i32>(list + (usize(index) << 2), (cost << 6) | square);
}

/** Removes the cheapest of `size` moves. Most nodes need only one, so sorting is waste. @inline */
export function takeCheapest(list: usize, size: i32): i32 {
  let at = list + (usize(size - 1) << 2);
  let cheapest = load<i32>(at);
  while (at !== list) {
    at -= 4;
    const rank = load<i32>(at);
    store<i32>(at, max(rank, cheapest));
    cheapest = min(rank, cheapest);
  }
  return cheapest & 63;
}
