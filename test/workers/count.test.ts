import { expect, it } from 'vitest';
import { coresIn, workersFor } from '../../src/workers/count.js';

it.each([
  [1, 512, 1],
  [1, 256, 1],
  [8, 512, 1],
  [8, 768, 3],
  [2, 8192, 1],
  [4, 8192, 3],
  [64, 65_536, 4],
])('gives a host of %i cores and %i MB %i workers', (cores, megabytes, workers) => {
  expect(workersFor({ cores, memoryBytes: megabytes * 2 ** 20 })).toBe(workers);
});

it("reads a container's CPU quota", () => {
  const quotas = ['50000 100000\n', '300000 100000\n', 'max 100000\n', ''];
  expect(quotas.map(coresIn)).toEqual([1, 3, Infinity, Infinity]);
});
