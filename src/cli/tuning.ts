// V8 is tuned for speed on a large machine. These are set from inside, so that they hold however
// the bot is started.

import { setFlagsFromString } from 'node:v8';

/**
 * Starting makes much garbage, whose room an idle bot would never give back. It also makes Node's
 * loader look worth optimising, just as its work ends.
 */
export function tuneForStarting(): void {
  setFlagsFromString('--optimize-for-size --no-turbofan');
}

/** The first flag would make a move cost 30% more. Left to itself, V8 lets a heap grow fourfold. */
export function tuneForServing(): void {
  setFlagsFromString('--no-optimize-for-size --turbofan --heap-growing-percent=40');
}
