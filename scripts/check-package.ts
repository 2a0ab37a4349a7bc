import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../src/core/package.js';
import { MINUTE } from '../src/core/time.js';
import { labelsOf, startStandIn } from '../src/stand-in/index.js';

// Installs Pinflip outside the checkout, from a tarball and from git, and runs what was installed.

const CHECKOUT = packageFile('');
const scratch = mkdtempSync(join(tmpdir(), 'pinflip-package-'));

function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

function packTarball(): string {
  run(CHECKOUT, 'npm', 'pack', '--loglevel=error', `--pack-destination=${scratch}`);
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
}

/** A repository of the files as they are now, committed or not, and with nothing built. */
function commitToRepository(): string {
  const repository = join(scratch, 'pinflip.git');
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.invalid'];
  const git = [...author, `--git-dir=${repository}`, `--work-tree=${CHECKOUT}`];
  run(scratch, 'git', 'init', '--quiet', '--bare', repository);
  run(CHECKOUT, 'git', ...git, 'add', '--all');
  run(CHECKOUT, 'git', ...git, 'commit', '--no-gpg-sign', '--no-verify', '--message=Check');
  return `git+${pathToFileURL(repository).href}`;
}

/** Runs the installed program until `check` is done with the address that it prints. */
async function whileRunning(
  folder: string,
  settings: Record<string, string>,
  check: (address: string) => Promise<void>,
): Promise<void> {
  const child = spawn(join(folder, 'node_modules/.bin/pinflip'), {
    cwd: folder,
    env: { PATH: process.env.PATH, ...settings },
    timeout: 3 * MINUTE,
  });
  const [errors, ended] = [text(child.stderr), once(child, 'close')];
  try {
    let address: string | undefined;
    for await (const line of createInterface({ input: child.stdout })) {
      address = /https?:\S+/.exec(line)?.[0];
      if (address !== undefined) break;
    }
    assert.ok(address, 'The program printed no address');
    await check(address);
  } catch (error) {
    child.kill('SIGKILL');
    throw new Error(`The installed program failed:\n${await errors}`, { cause: error });
  }
  child.stdout.resume();
  child.kill('SIGTERM');
  assert.deepEqual(await ended, [0, null]);
  assert.doesNotMatch(await errors, /"level":[456]0/);
}

/** These need the font, a worker, the WebAssembly, the weights, the puzzles and what is loaded late. */
async function checkBot(folder: string): Promise<void> {
  const discord = await startStandIn({ deadline: MINUTE });
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  await whileRunning(folder, settings, async () => {
    const ann = discord.member('ann').in(discord.channel());
    const turn = await ann.type('/othello start level:club colour:white');
    const board = await discord.until(() => {
      const message = turn.current();
      return message && labelsOf(message).some((label) => /^[a-h][1-8]$/.test(label)) && message;
    }, MINUTE);
    assert.match(board.files[0]?.name ?? '', /\.png$/);
    assert.match((await ann.type('/othello puzzle')).text, /Puzzle rating/);
    assert.match((await ann.type('/mastermind guess rrgg')).text, /`rrgg` \d black/);
    await discord.offering(await ann.type('/mastermind puzzle'), /^Type$/);
    await discord.offering(await ann.type('/othello review f5d6c3'), /^Step through$/);
    assert.deepEqual(discord.violations, []);
  }).finally(() => discord.stop());
}

/** Fetches the page, what it names, and what its style sheets name. */
async function checkPlayground(folder: string): Promise<void> {
  await whileRunning(folder, {}, async (address) => {
    const paths = new Set(['/']);
    for (const path of paths) {
      const response = await fetch(new URL(path, address));
      assert.equal(response.status, 200, path);
      const body = await response.text();
      if (path !== '/' && !path.endsWith('.css')) continue;
      for (const [named] of body.matchAll(/[\w/-]+\.(js|css|woff2)(?=["')])/g)) paths.add(named);
    }
    for (const kind of ['.js', '.css', '.woff2']) assert.ok([...paths].join().includes(kind), kind);
  });
}

try {
  for (const [name, make] of Object.entries({ tarball: packTarball, git: commitToRepository })) {
    const folder = join(scratch, `from-${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', make());
    await checkBot(folder);
    await checkPlayground(folder);
    console.log(`Installed from ${name}: the bot and the playground run.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
