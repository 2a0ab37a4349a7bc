import { afterEach, expect, test, vi } from 'vitest';
import { performance } from 'node:perf_hooks';
import { busyShare, loadAfter, shareToShed, watchPressure } from '../../src/core/pressure.js';

const SAMPLES_A_SECOND = 4;
const lasting = (seconds: number, busy: number): number[] =>
  Array(seconds * SAMPLES_A_SECOND).fill(busy);

/** The share that is shed after each sample. */
function sharesOver(...stretches: number[][]): number[] {
  let load = 0;
  return stretches.flat().map((sample) => shareToShed((load = loadAfter(load, sample))));
}

test.each([
  ['a steady load of 75%', [lasting(60, 0.75)]],
  ['a stall, and a second of catching up', [lasting(10, 0.3), [1], lasting(1, 1), lasting(5, 0.3)]],
  ['a stall in every second', Array(30).fill([1, 0.5, 0.5, 0.5])],
])('%s sheds nothing', (_, stretches) => {
  expect(Math.max(...sharesOver(...stretches))).toBe(0);
});

test('a full load sheds more and more, and everything within five seconds', () => {
  const shares = sharesOver(lasting(5, 1));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.filter((share) => share > 0 && share < 1).length).toBeGreaterThan(4);
  expect(shares.at(-1)).toBe(1);
});

test('animation is back within a second of the load', () => {
  expect(sharesOver(lasting(60, 1), lasting(1, 0.3)).at(-1)).toBe(0);
});

test.each([0.9, 1.2, 1.8])('a demand of %d settles on shedding what it must', (demand) => {
  // The frames that may be dropped are 60% of the work.
  const busyAt = (load: number) => Math.min(1, demand * (1 - 0.6 * shareToShed(load)));
  const load = lasting(30, 0).reduce((it) => loadAfter(it, busyAt(it)), 0);
  expect(busyAt(load)).toBeCloseTo(load);
  expect(load).toBeGreaterThan(0.8);
  expect(load).toBeLessThan(0.95);
});

test.each([
  ['at work, beside a busy worker', { idle: 25, active: 225 }, 480, 0.9],
  ['waiting, under a profiler', { idle: 25, active: 225 }, 75, 0.3],
  ['late, and starved of CPU', { idle: 0, active: 260 }, 65, 1],
])('a loop that is %s is seen as it is', (_, times, cpuMs, share) => {
  expect(busyShare({ ...times, utilization: NaN }, cpuMs)).toBe(share);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('the frames that are dropped are spread among those that are asked about', () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  const sample = { idle: 39, active: 261, utilization: 0.87 };
  vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue(sample);
  const isUnderPressure = watchPressure();
  vi.advanceTimersByTime(60_000);
  const answers = Array.from({ length: 8 }, () => (isUnderPressure() ? 'x' : '.'));
  expect(answers.join('')).toBe('..x.x.x.');
});
