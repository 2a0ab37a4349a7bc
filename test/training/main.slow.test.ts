import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playMatch } from '../../bench/engine/match.js';
import { levelPlayer } from '../../bench/engine/players.js';
import { packageFile } from '../../src/core/package.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { MODEL_FILE } from '../../src/games/othello/engine/model.js';
import { scratchFolder } from '../support/table.js';

function train(folder: string, ...more: string[]) {
  const args = [
    '--rounds',
    '1',
    '--percent',
    '1',
    '--work',
    'work',
    '--out',
    'weights.bin',
    ...more,
  ];
  return spawnSync(process.execPath, [packageFile('dist/training/main.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}

describe('npm run train', () => {
  it('learns to beat greedy play from nothing, and resumes to the same bytes', async () => {
    const folder = scratchFolder();
    const modelFile = join(folder, 'weights.bin');
    expect(train(folder).stderr).toMatch(/Round 1: \d+ samples with 10 to 13 empty squares/);
    const whole = readFileSync(modelFile);

    const engine = createEngine({ modelFile, now: () => 0 });
    const games = await playMatch(levelPlayer(engine, 'club'), levelPlayer(engine, 'classic'), {
      openings: [[]],
      games: 20,
    });
    expect(games.filter(({ lead }) => lead > 0).length).toBeGreaterThanOrEqual(17);

    // As if it had been interrupted half-way.
    const work = join(folder, 'work');
    const keptAt = () => statSync(join(work, 'round-1-samples-0.bin')).mtimeMs;
    const before = keptAt();
    for (const name of readdirSync(work).filter((file) => /learner|samples-([6-9]|1\d)/.test(file)))
      rmSync(join(work, name));
    rmSync(modelFile);
    train(folder);
    expect(readFileSync(modelFile).equals(whole)).toBe(true);
    expect(keptAt()).toBe(before);

    expect(train(folder, '--seed', '2').stderr).toContain('holds a run with other settings');
  });

  it('names the line of a game that is not legal', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'games.txt'), 'f5d6c3 33-31\nf5a1\n');
    const { stderr, status } = train(folder, '--games', 'games.txt');
    expect(stderr).toContain('games.txt, line 2: move 2 is not legal.');
    expect(status).toBe(1);
  });
});

it('ships weights of at most 3 MB', () => {
  expect(statSync(packageFile(MODEL_FILE)).size).toBeLessThanOrEqual(3_000_000);
});
