import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { packageFile } from '../../src/core/package.js';
import { seededRandom } from '../../src/core/random.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { formatPuzzle, PUZZLE_FILE } from '../../src/games/othello/practice/puzzle-file.js';
import { runCommand } from '../run-command.js';
import { openWorkFolder, writeWhole } from '../work-folder.js';
import { puzzlesFromGame } from './find.js';

interface Settings {
  readonly count: number;
  readonly seed: number;
  readonly work: string;
  readonly out: string;
}

const GAMES_A_BATCH = 50;

function makePuzzles({ count, seed, work, out }: Settings): void {
  const folder = openWorkFolder(work, { seed });
  const seeds = seededRandom(seed);
  const lines: string[] = [];
  for (let batch = 1; lines.length < count; batch += 1) {
    const random = seededRandom(seeds(2 ** 32));
    const kept = folder.keep(`batch-${batch}.txt`, () => {
      // A fresh table, so that a run that resumes makes what an unbroken one would.
      const engine = createEngine();
      const games = Array.from({ length: GAMES_A_BATCH }, () => puzzlesFromGame(engine, random));
      return Buffer.from(games.flat().map(formatPuzzle).join('\n'));
    });
    lines.push(...Buffer.from(kept).toString().split('\n').filter(Boolean));
    console.error(`${Math.min(count, lines.length)} of ${count} puzzles`);
  }
  writeWhole(out, Buffer.from(`${lines.slice(0, count).join('\n')}\n`));
}

runCommand(
  new Command('npm run puzzles --')
    .description('Make the rated Othello puzzles. Run it again to go on after an interruption.')
    .option('--count <n>', 'how many to make', wholeNumber(1, 100_000), 6000)
    .option('--seed <n>', 'decides every random choice', wholeNumber(0, 2 ** 31), 1)
    .option('--work <folder>', 'where finished batches are kept', 'data/puzzles')
    .option('--out <file>', 'where the puzzles go', packageFile(PUZZLE_FILE)),
  makePuzzles,
);
