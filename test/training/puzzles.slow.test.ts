import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { scratchFolder } from '../support/table.js';

test('a run that resumes keeps its batches, and makes what an unbroken one does', async () => {
  const folder = scratchFolder();
  async function make(work: string, batches: number) {
    const out = join(folder, 'puzzles.txt');
    const options = [
      '--games',
      '2',
      '--batches',
      `${batches}`,
      '--work',
      join(folder, work),
      '--out',
      out,
    ];
    await promisify(execFile)('node', [packageFile('dist/training/puzzles/main.js'), ...options]);
    return readFileSync(out, 'utf8');
  }
  const writtenAt = () => statSync(join(folder, 'broken', 'found-1.json')).mtimeMs;

  await make('broken', 1);
  const first = writtenAt();
  const resumed = await make('broken', 2);
  expect(writtenAt()).toBe(first);
  expect(resumed.trim().split('\n').length).toBeGreaterThan(5);
  expect(resumed).toBe(await make('unbroken', 2));
}, 60_000);
