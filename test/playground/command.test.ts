import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { scratchFolder } from './toy-guest.js';

function run(cwd: string, port: string, env = {}) {
  const args = [packageFile('dist/src/cli/main.js'), 'playground', '--port', port];
  const child = spawn(process.execPath, args, { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    errors: text(child.stderr),
    code: once(child, 'exit').then(([code]) => code),
    url: once(child.stdout, 'data').then(([line]) => /http:\/\/127\.0\.0\.1:\d+/.exec(line)[0]),
  };
}

describe('pinflip playground', () => {
  it("ignores the operator's settings, keeps its port and data, and stops cleanly", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), 'DATABASE_URL=from-file.db\nSHARD_COUNT=nonsense');
    const first = run(cwd, '0', { DISCORD_TOKEN: 'not for the playground', DATABASE_URL: 'a.db' });
    expect((await fetch(await first.url)).status).toBe(200);
    expect(readdirSync(cwd).sort()).toEqual(['.env', 'data']);
    expect(readdirSync(join(cwd, 'data'))).toEqual(['playground']);

    const rival = run(scratchFolder(), new URL(await first.url).port);
    expect(await rival.code).toBe(1);
    expect(await rival.errors).toMatch(/^Port \d+ is in use.*\n$/);

    const twin = run(cwd, '0');
    expect(await twin.code).toBe(1);
    expect(await twin.errors).toMatch(/^.*playground\.db.*\n$/);

    first.child.kill('SIGTERM');
    expect(await first.code).toBe(0);
  });

  it('refuses a port that is not one', async () => {
    const { code, errors } = run(scratchFolder(), '70000');
    expect(await code).toBe(1);
    expect(await errors).toContain('up to 65535');
  });
});
