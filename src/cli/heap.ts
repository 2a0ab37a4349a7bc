// V8 sizes its heap for speed on a large machine. These are set from inside, so that they hold
// however the bot is started.

import { setFlagsFromString } from 'node:v8';

/** Starting makes much garbage, whose room an idle bot would never give back. */
export function sizeHeapForStarting(): void {
  setFlagsFromString('--optimize-for-size');
}

/** That flag would make a move cost 30% more. Left to itself, V8 lets a heap grow fourfold. */
export function sizeHeapForServing(): void {
  setFlagsFromString('--no-optimize-for-size --heap-growing-percent=40');
}
