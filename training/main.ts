import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/whole-number.js';
import { packageFile } from '../src/core/package.js';
import { MODEL_FILE } from '../src/games/othello/engine/model.js';
import { runCommand } from './run-command.js';
import { LAST_ROUND, train, type Settings } from './train.js';

function report(progress: string): void {
  const elapsed = new Date(performance.now()).toISOString().slice(11, 19);
  console.error(`${elapsed} ${progress}`);
}

runCommand(
  new Command('npm run train --')
    .description(
      "Train the Othello engine's evaluation. Run it again to go on after an interruption.",
    )
    .option('--games <file>', 'transcripts, one a line, to draw positions from beside self-play')
    .option('--seed <n>', 'decides every random choice', wholeNumber(0, 2 ** 31), 1)
    .option('--rounds <n>', 'stop after this round', wholeNumber(1, LAST_ROUND), LAST_ROUND)
    .addOption(
      new Option('--from <file>', 'improve these weights, by the last round alone').conflicts(
        'rounds',
      ),
    )
    .option('--percent <n>', 'scale the amount of data', wholeNumber(1, 400), 100)
    .option('--work <folder>', 'where finished steps are kept', 'data/training')
    .option('--out <file>', 'where the weights go', packageFile(MODEL_FILE)),
  (settings: Settings) => train(settings, report),
);
