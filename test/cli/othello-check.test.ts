import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { WIPEOUT } from '../games/othello/transcript/sample-games.js';

const folder = mkdtempSync(join(tmpdir(), 'pinflip-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, text: string, size = text.length) {
  const path = join(folder, name);
  writeFileSync(path, text);
  truncateSync(path, size);
  return path;
}

const check = (file: string) =>
  spawnSync(process.execPath, [packageFile('dist/src/cli/main.js'), 'othello', 'check', file], {
    encoding: 'utf8',
  });

test('prints a line for each game', () => {
  expect(check(fileOf('good', `${WIPEOUT}\nF5 D6\n`))).toMatchObject({
    status: 0,
    stdout: `${WIPEOUT} 64-0\nf5d6 unfinished\n`,
    stderr: '',
  });
});

test('names an illegal move, prints the other games and fails', () => {
  expect(check(fileOf('bad', `f5d6a1\n${WIPEOUT}`))).toMatchObject({
    status: 1,
    stdout: `${WIPEOUT} 64-0\n`,
    stderr: expect.stringContaining('line 1, game 1, move 3: "a1" is illegal: it flips no disc.'),
  });
});

test.each([
  ['no such file', () => join(folder, 'missing')],
  ['is a directory', () => folder],
  ['is empty', () => fileOf('nothing', '')],
  ['not a text file', () => fileOf('zeros', 'f5', 1000)],
  ['over 50 MB', () => fileOf('huge', 'f5', 51 * 1024 * 1024)],
  ['Stopped after 100 problems', () => fileOf('hopeless', 'f5a1\n'.repeat(500))],
])('says "%s"', (reason, file) => {
  expect(check(file())).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
