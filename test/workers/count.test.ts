import { expect, it } from 'vitest';
import { workersFor } from '../../src/workers/count.js';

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
