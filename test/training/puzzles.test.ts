import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { scratchFolder } from '../support/table.js';

test('a run that resumes keeps its batches, and makes what an unbroken one does', async () => {
  const folder = scratchFolder();
  async function make(work: string, count: number) {
    const out = join(folder, 'puzzles.txt');
    const options = ['--count', `${count}`, '--work', join(folder, work), '--out', out];
    await promisify(execFile)('node', [packageFile('dist/training/puzzles/main.js'), ...options]);
    return readFileSync(out, 'utf8');
  }
  const writtenAt = () => statSync(join(folder, 'broken', 'batch-1.txt')).mtimeMs;

  await make('broken', 5);
  const first = writtenAt();
  const resumed = await make('broken', 70);
  expect(writtenAt()).toBe(first);
  expect(resumed.trim().split('\n')).toHaveLength(70);
  expect(resumed).toBe(await make('unbroken', 70));
}, 60_000);
