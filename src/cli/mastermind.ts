import { Command, Option } from 'commander';
import { UserError } from '../core/user-error.js';
import { CLASSIC, LIMITS } from '../games/mastermind/rules.js';
import type { Progress, Strategy } from '../games/mastermind/solver/strategy.js';
import { wholeNumber } from './whole-number.js';

interface SolveOptions {
  readonly strategy: Strategy;
  readonly pegs: number;
  readonly colours: number;
  readonly repeats: boolean;
}

const PROGRESS_EVERY_MS = 2000;

const count = (value: number): string => value.toLocaleString('en');

async function runSolve({ strategy, ...shape }: SolveOptions): Promise<void> {
  const { sizeOf } = await import('../games/mastermind/solver/space.js');
  const { MOST_CODES, solve } = await import('../games/mastermind/solver/strategy.js');
  const size = sizeOf(shape);
  if (size === 0) throw new UserError(`Without repeats, ${shape.pegs} pegs need as many colours.`);
  if (size > MOST_CODES[strategy]) {
    const advice = size <= MOST_CODES.knuth ? '--strategy knuth' : 'fewer pegs or colours';
    throw new UserError(
      `${shape.pegs} pegs and ${shape.colours} colours make ${count(size)} codes, too many to ` +
        `search: the ${strategy} strategy takes at most ${count(MOST_CODES[strategy])}. ` +
        `Try ${advice}.`,
    );
  }

  const started = performance.now();
  let due = started + PROGRESS_EVERY_MS;
  const report = ({ positions, solved }: Progress): void => {
    const now = performance.now();
    if (now < due) return;
    due = now + PROGRESS_EVERY_MS;
    const seconds = Math.round((now - started) / 1000);
    const settled = solved > 0 ? `, ${count(solved)} of ${count(size)} codes broken` : '';
    console.error(`${seconds} s: ${count(positions)} positions searched${settled}`);
  };
  const { total, worst } = solve(strategy, shape, report);
  console.log(`total ${total} worst ${worst}`);
}

export const mastermindCommand = new Command('mastermind').description('Mastermind tools');

mastermindCommand
  .command('solve')
  .description('search for a strategy, and count its guesses over every code')
  .addOption(
    new Option('--strategy <name>', 'the smallest worst split, or the fewest guesses in all')
      .choices(['knuth', 'optimal'])
      .makeOptionMandatory(),
  )
  .option('--pegs <n>', 'pegs in a code', wholeNumber(2, LIMITS.pegs.max), CLASSIC.pegs)
  .option(
    '--colours <n>',
    'colours to choose from',
    wholeNumber(2, LIMITS.colours.max),
    CLASSIC.colours,
  )
  .option('--no-repeats', 'no colour stands twice in a code or a guess')
  .action(runSolve);
