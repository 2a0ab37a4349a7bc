// Which squares have lately been good to play, for ordering moves where a search would cost too much.

import { bit, CORNERS, first, NEXT_TO_CORNERS } from './bits';

/** A score for each square, for an even number of empty squares and for an odd one. */
const SCORES = memory.data(2 * 64 * 4, 64);
const FIRST_SCORES = memory.data(64 * 4, 64);
const TOP_SCORE = 1 << 14;
const X_SQUARES: u64 = 0x0042000000004200;
/** A score moves this many halvings of the way to its end each time. */
const PACE = 3;

for (let square = 0; square < 64; square++) {
  const place = bit(square);
  const eighths = place & CORNERS ? 5 : place & X_SQUARES ? 0 : place & NEXT_TO_CORNERS ? 1 : 2;
  store<i32>(FIRST_SCORES + square * 4, (eighths * TOP_SCORE) / 8);
}

export function forgetHistory(): void {
  memory.copy(SCORES, FIRST_SCORES, 64 * 4);
  memory.copy(SCORES + 64 * 4, FIRST_SCORES, 64 * 4);
}

/** @inline */
function scoreAt(empties: i32, square: i32): usize {
  return SCORES + (usize(((empties & 1) << 6) | square) << 2);
}

/** @inline */
export function likeliest(empties: i32, moves: u64): i32 {
  let best = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    best = max(best, (load<i32>(scoreAt(empties, first(rest))) << 6) | first(rest));
  }
  return best & 63;
}

/** @inline */
export function noteBest(empties: i32, square: i32, tried: u64): void {
  const at = scoreAt(empties, square);
  store<i32>(at, load<i32>(at) + ((TOP_SCORE - load<i32>(at)) >> PACE));
  for (let rest = tried & ~bit(square); rest !== 0; rest &= rest - 1) {
    const other = scoreAt(empties, first(rest));
    store<i32>(other, load<i32>(other) - (load<i32>(other) >> PACE));
  }
}
