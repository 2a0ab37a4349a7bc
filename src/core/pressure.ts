import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 250;
/** A sample's part in the load. From a quiet start, shedding begins after 2 s or so of full load. */
const SAMPLE_WEIGHT = 0.15;
/** Up to this load every frame is sent, and from `FULL` on only the last. */
const BUSY = 0.8;
const FULL = 0.95;

/** The share of its time for which the event loop has lately been busy. */
export function loadAfter(load: number, sample: number): number {
  return load + SAMPLE_WEIGHT * (sample - load);
}

/** Of the frames that may be dropped. Dropping them lowers the load, so it settles where it must. */
export function shareToShed(load: number): number {
  return Math.min(1, Math.max(0, (load - BUSY) / (FULL - BUSY)));
}

/** Gives a test, to ask once for each frame that may be dropped, of whether to drop it. */
export function watchPressure(): () => boolean {
  let since = performance.eventLoopUtilization();
  let load = 0;
  let owed = 0;
  // A stall holds the timer up too, so however long it lasts, it is one sample.
  setInterval(() => {
    load = loadAfter(load, performance.eventLoopUtilization(since).utilization);
    since = performance.eventLoopUtilization();
  }, SAMPLE_MS).unref();
  return () => {
    owed += shareToShed(load);
    if (owed < 1) return false;
    owed -= 1;
    return true;
  };
}
