import { performance } from 'node:perf_hooks';
import { SECOND } from './time.js';

const WINDOW_MS = 250;
/** Well short of full, because an animation that starts now still has most of its cost to come. */
const BUSY_SHARE = 0.65;
/** With fewer frames than this, the cause is a cold start or a hiccup, which shedding cannot help. */
const FRAMES_A_SECOND = 20;
/** Shedding makes the loop look idle. Without a rest, every board would start again at once. */
const REST_MS = SECOND;

/** Gives a test, to ask before each frame, of whether the event loop is too busy for animation. */
export function watchPressure(): () => boolean {
  let since = performance.eventLoopUtilization();
  let frames = 0;
  let busyUntil = 0;
  return () => {
    frames += 1;
    const { active, idle, utilization } = performance.eventLoopUtilization(since);
    if (active + idle >= WINDOW_MS) {
      const isCrowded = frames / (active + idle) > FRAMES_A_SECOND / SECOND;
      if (isCrowded && utilization > BUSY_SHARE) busyUntil = performance.now() + REST_MS;
      since = performance.eventLoopUtilization();
      frames = 0;
    }
    return performance.now() < busyUntil;
  };
}
