import { performance, type EventLoopUtilization } from 'node:perf_hooks';

const SAMPLE_MS = 250;
/** A sample's part in the load. From a quiet start, shedding begins after 2 s or so of full load. */
const SAMPLE_WEIGHT = 0.15;
/** Up to this load every frame is sent, and from `FULL` on only the last. */
const BUSY = 0.8;
const FULL = 0.95;

/** A timer that is no later than this found the loop at rest. */
const PUNCTUAL_MS = 2;

/**
 * How busy the loop was in one sample. Node counts a wait as work if a signal interrupts it, as a
 * profiler's do. CPU time corrects that, unless the loop is late, and so may be starved of it.
 */
export function busyShare({ idle, active }: EventLoopUtilization, cpuMs: number): number {
  const elapsed = idle + active;
  return (elapsed > SAMPLE_MS + PUNCTUAL_MS ? active : Math.min(active, cpuMs)) / elapsed;
}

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
  let cpuSince = process.cpuUsage();
  let load = 0;
  let owed = 0;
  // A stall holds the timer up too, so however long it lasts, it is one sample.
  setInterval(() => {
    const { user, system } = process.cpuUsage(cpuSince);
    const sample = busyShare(performance.eventLoopUtilization(since), (user + system) / 1000);
    load = loadAfter(load, sample);
    since = performance.eventLoopUtilization();
    cpuSince = process.cpuUsage();
  }, SAMPLE_MS).unref();
  return () => {
    owed += shareToShed(load);
    if (owed < 1) return false;
    owed -= 1;
    return true;
  };
}
