import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { launch } from '../support/process.js';
import { scratchFolder } from '../support/table.js';

const node = (...args: string[]) => spawnSync(process.execPath, args, { encoding: 'utf8' });

function runAsNode(version: string) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return node(
    `--import=data:text/javascript,${pretend}`,
    packageFile('dist/src/cli/main.js'),
    '-V',
  );
}

test.each([
  ['16.20.2', 1],
  ['18.20.4', 1],
  ['20.18.3', 0],
  ['22.11.0', 0],
])(
  'Node %s gets one line that names the versions in package.json, and exits with %i',
  (version, code) => {
    const { status, stderr } = runAsNode(version);
    const { engines } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
    expect(stderr).toMatch(/^Pinflip needs Node.*\n$/);
    for (const least of engines.node.match(/\d+\.\d+/g)) expect(stderr).toContain(least);
    expect(status).toBe(code);
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is let through', (version) => {
  expect(runAsNode(version)).toMatchObject({ status: 0, stderr: '' });
});

test("a data folder that is not the user's is named, with the user and the cure", () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  onTestFinished(() => chmodSync(folder, 0o700));
  const isRoot = process.getuid?.() === 0;
  const { stdout } = node(
    '--input-type=module',
    '--eval',
    `import { openDatabase } from '${pathToFileURL(packageFile('dist/src/store/database.js')).href}';
     if (${isRoot}) process.setuid('nobody');
     await openDatabase(process.argv[1]).catch((error) => console.log(error.message));`,
    join(folder, 'pinflip.db'),
  );
  expect(stdout).toContain(`${isRoot ? 'nobody' : userInfo().username} may not write ${folder}.`);
  expect(stdout).toMatch(new RegExp(`sudo chown -R \\d+ '${folder}'\n$`));
});

test('a token under another name in .env is pointed out', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), 'BOT_TOKEN=abc.def\n');
  expect(await launch({ folder }).exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^DISCORD_TOKEN is not set, but BOT_TOKEN is.*\n$/),
  });
});
