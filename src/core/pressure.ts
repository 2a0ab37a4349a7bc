import { performance } from 'node:perf_hooks';

const WINDOW_MS = 250;
/** Well short of full, because an animation that starts now still has most of its cost to come. */
const BUSY_SHARE = 0.65;
/** Shedding makes the loop look idle. Without a rest, every board would start again at once. */
const REST_MS = 1000;

/** Gives a test of whether the event loop has lately been too busy for luxuries. */
export function watchPressure(): () => boolean {
  let since = performance.eventLoopUtilization();
  let busyUntil = 0;
  return () => {
    const { active, idle, utilization } = performance.eventLoopUtilization(since);
    if (active + idle >= WINDOW_MS) {
      if (utilization > BUSY_SHARE) busyUntil = performance.now() + REST_MS;
      since = performance.eventLoopUtilization();
    }
    return performance.now() < busyUntil;
  };
}
