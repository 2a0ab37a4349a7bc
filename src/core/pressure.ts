import { performance } from 'node:perf_hooks';

const WINDOW_MS = 250;
const BUSY_SHARE = 0.8;

/** Gives a test of whether the event loop has lately been too busy for luxuries. */
export function watchPressure(): () => boolean {
  let since = performance.eventLoopUtilization();
  let isBusy = false;
  return () => {
    const { active, idle, utilization } = performance.eventLoopUtilization(since);
    if (active + idle >= WINDOW_MS) {
      isBusy = utilization > BUSY_SHARE;
      since = performance.eventLoopUtilization();
    }
    return isBusy;
  };
}
