import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';

const PROGRAM = packageFile('dist/src/cli/main.js');

test.each(['othello perft 3', 'othello gtp'])('%s ends quietly on a closed pipe', async (line) => {
  const child = spawn(process.execPath, [PROGRAM, ...line.split(' ')]);
  onTestFinished(() => void child.kill());
  child.stdout.destroy();
  // The input stays open, so only the lost output can end a GTP session.
  child.stdin.write('name\n');
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ code, stderr }).toEqual({ code: 141, stderr: '' });
});

test.runIf(existsSync('/dev/full')).each(['othello perft 3', 'othello gtp', '--help'])(
  '%s fails on a full disk, and says so',
  (line) => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    const { status, stderr } = spawnSync(process.execPath, [PROGRAM, ...line.split(' ')], {
      stdio: ['pipe', full, 'pipe'],
      input: 'name\n',
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/^Cannot write the output: ENOSPC.*\n$/);
    expect(status).toBe(1);
  },
);
