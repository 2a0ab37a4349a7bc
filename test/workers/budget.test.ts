import { describe, expect, it } from 'vitest';
import { allowance, PATIENCE_MS } from '../../src/workers/budget.js';

const dueAt = (due: number, count: number) => Array.from({ length: count }, () => ({ due }));
const idle = { live: [], analysis: [] };

describe("a task's allowance", () => {
  it('is all of its own time when nothing waits', () => {
    expect(allowance('live', 1800, { now: 0, workers: 1, waiting: idle })).toBe(1800);
  });

  it('gets a burst of 200 moves through one worker before they are due', () => {
    const live = dueAt(PATIENCE_MS.live, 200);
    let now = 0;
    for (let job = live.shift(); job !== undefined; job = live.shift()) {
      const ms = allowance('live', job.due - now, { now, workers: 1, waiting: { ...idle, live } });
      expect(ms).toBeCloseTo(PATIENCE_MS.live / 200);
      now += ms;
    }
  });

  it('grows with the workers', () => {
    const waiting = { ...idle, live: dueAt(1800, 8) };
    expect(allowance('live', 1800, { now: 0, workers: 4, waiting })).toBe(600);
  });

  it('leaves a lone review its 130 ms a position', () => {
    const waiting = { ...idle, analysis: dueAt(PATIENCE_MS.analysis, 59) };
    expect(
      allowance('analysis', PATIENCE_MS.analysis, { now: 0, workers: 1, waiting }),
    ).toBeGreaterThan(130);
  });

  it('hurries live moves only once waiting analysis is nearly due', () => {
    const waiting = { ...idle, analysis: dueAt(10_000, 60) };
    expect(allowance('live', 1800, { now: 0, workers: 1, waiting })).toBe(1800);
    expect(allowance('live', 1800, { now: 11_000, workers: 1, waiting })).toBe(100);
  });

  it('never falls to nothing, however late', () => {
    expect(allowance('live', -500, { now: 0, workers: 1, waiting: idle })).toBeGreaterThan(0);
  });
});
