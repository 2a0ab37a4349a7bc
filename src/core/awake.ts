import { SECOND, type Clock } from './time.js';

const TICK_MS = 250;
/** A stall as long as this may have cost a member their three seconds. */
export const STALL_MS = 2 * SECOND;

/** Gives a clock that nobody can set, and that stands still while the process does. */
export function watchAwake(): Clock {
  let total = 0;
  let readAt = performance.now();
  function read(): number {
    const gap = performance.now() - readAt;
    readAt += gap;
    if (gap < STALL_MS) total += gap;
    return total;
  }
  setInterval(read, TICK_MS).unref();
  return read;
}
