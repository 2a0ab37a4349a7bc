import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../../../src/core/package.js';
import { boardOf } from '../../../../src/games/othello/engine/board.js';
import { scratchFolder, strictStandIn } from '../../../support/table.js';
import { randomPosition } from './support.js';

const WITHOUT_SIMD = '--no-enable-sse4-1';

// Every arm64 processor has SIMD, and the flag means nothing there.
describe.runIf(process.arch === 'x64')('without SSE4.1', () => {
  test('the engine finds the same values, through the same nodes', () => {
    const boards = Array.from({ length: 50 }, (_, n) => randomPosition(n, 58 - n))
      .map(boardOf)
      .map(({ mover, other }) => `[${mover}n, ${other}n]`);
    const script = `
      import { createEngine } from '${pathToFileURL(packageFile('dist/src/games/othello/engine/engine.js')).href}';
      const { core, within } = createEngine();
      for (const [mover, other] of [${boards.join()}]) {
        for (const limits of [{ depth: 5 }, {}]) {
          core.forget();
          within(limits, () => console.log(core.search(mover, other, 5, -2080, 2080), core.nodeCount()));
        }
      }`;
    const run = (...flags: string[]) =>
      spawnSync(process.execPath, [...flags, '--input-type=module', '--eval', script], {
        encoding: 'utf8',
      });
    const { stdout } = run();
    expect(stdout).toMatch(/^(-?\d+ \d+\n){100}$/);
    expect(run(WITHOUT_SIMD)).toMatchObject({ stdout, stderr: '' });
  });

  test('the bot says so in its log', async () => {
    const discord = await strictStandIn();
    const bot = spawn(process.execPath, [WITHOUT_SIMD, packageFile('dist/src/cli/main.js')], {
      cwd: scratchFolder(),
      env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
    });
    onTestFinished(() => void bot.kill('SIGKILL'));
    expect(String(await once(bot.stderr, 'data'))).toMatch(/"level":40.*no SSE4\.1/);
  });
});
