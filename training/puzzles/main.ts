import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { packageFile } from '../../src/core/package.js';
import { seededRandom } from '../../src/core/random.js';
import { createEngine, type Engine } from '../../src/games/othello/engine/engine.js';
import { PUZZLE_FILE, type RatedPuzzle } from '../../src/games/othello/practice/puzzle-file.js';
import { packMoves } from '../../src/games/othello/transcript/packed.js';
import { runCommand } from '../run-command.js';
import { openWorkFolder, writeWhole } from '../work-folder.js';
import { choosePuzzles, type Candidate } from './choose.js';
import { isConfirmed, puzzlesFromGame } from './find.js';
import { themesOf } from './themes.js';

interface Settings {
  readonly batches: number;
  readonly games: number;
  readonly each: number;
  readonly seed: number;
  readonly work: string;
  readonly out: string;
}

const formatPuzzle = ({ moves, answers, theme, difficulty }: RatedPuzzle): string =>
  `${packMoves(moves)} ${answers.map(packMoves).join()} ${theme} ${difficulty}\n`;

function makePuzzles({ batches, games, each, seed, work, out }: Settings): void {
  const folder = openWorkFolder(work, { seed, games });
  /** Each piece has a fresh engine, so that a run that resumes makes what an unbroken one would. */
  function keep<Piece>(name: string, make: (engine: Engine) => Piece): Piece {
    const kept = folder.keep(name, () => Buffer.from(JSON.stringify(make(createEngine()))));
    return JSON.parse(Buffer.from(kept).toString()) as Piece;
  }

  const seeds = seededRandom(seed);
  const candidates: Candidate[] = [];
  for (let batch = 1; batch <= batches; batch += 1) {
    const random = seededRandom(seeds(2 ** 32));
    const found = keep(`found-${batch}.json`, (engine) =>
      Array.from({ length: games }, () => puzzlesFromGame(engine, random)).flat(),
    );
    const themed = keep(`themed-${batch}.json`, (engine) =>
      found
        .filter((find) => isConfirmed(engine, find))
        .map((find) => ({ ...find, themes: themesOf(engine, find) })),
    );
    candidates.push(...themed);
    console.error(`${batch} of ${batches} batches, ${candidates.length} candidates`);
  }
  writeWhole(out, Buffer.from(choosePuzzles(candidates, each).map(formatPuzzle).join('')));
}

runCommand(
  new Command('npm run puzzles --')
    .description('Make the rated Othello puzzles. Run it again to go on after an interruption.')
    .option('--batches <n>', 'how many batches of games to search', wholeNumber(1, 10_000), 180)
    .option('--games <n>', 'the games in a batch', wholeNumber(1, 1000), 20)
    .option('--each <n>', 'the most puzzles of one theme', wholeNumber(1, 10_000), 300)
    .option('--seed <n>', 'decides every random choice', wholeNumber(0, 2 ** 31), 1)
    .option('--work <folder>', 'where finished batches are kept', 'data/puzzles')
    .option('--out <file>', 'where the puzzles go', packageFile(PUZZLE_FILE)),
  makePuzzles,
);
