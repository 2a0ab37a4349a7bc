import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { packageFile } from '../../src/core/package.js';
import { seededRandom } from '../../src/core/random.js';
import { PUZZLE_FILE } from '../../src/games/mastermind/practice/puzzles.js';
import { spaceOf } from '../../src/games/mastermind/solver/space.js';
import { runCommand } from '../run-command.js';
import { writeWhole } from '../work-folder.js';
import { findPuzzle } from './find.js';

/** Pegs, colours, and how many puzzles. The smallest size is where everyone begins. */
const SIZES = [
  [3, 4, 800],
  [3, 5, 400],
  [3, 6, 300],
  [4, 4, 400],
  [4, 5, 400],
  [4, 6, 800],
  [5, 6, 300],
  [5, 7, 300],
  [5, 8, 300],
] as const;

function makePuzzles({ seed, out }: Readonly<{ seed: number; out: string }>): void {
  const random = seededRandom(seed);
  const lines = SIZES.flatMap(([pegs, colours, count]) => {
    const space = spaceOf({ pegs, colours, repeats: true });
    const found = new Set<string>();
    while (found.size < count) {
      const puzzle = findPuzzle(space, random);
      if (puzzle) found.add(`${puzzle.id} ${puzzle.difficulty}\n`);
    }
    console.error(`${count} puzzles of ${pegs} pegs and ${colours} colours`);
    return [...found];
  });
  writeWhole(out, Buffer.from(lines.join('')));
}

runCommand(
  new Command('npm run puzzles:mastermind --')
    .description('Make the rated Mastermind puzzles.')
    .option('--seed <n>', 'decides every random choice', wholeNumber(0, 2 ** 31), 1)
    .option('--out <file>', 'where the puzzles go', packageFile(PUZZLE_FILE)),
  makePuzzles,
);
