import { spawnSync } from 'node:child_process';
import { Command } from 'commander';
import { packageFile } from '../src/core/package.js';
import { seededRandom } from '../src/core/random.js';
import { hint } from '../src/games/mastermind/hint.js';
import { reviewRow } from '../src/games/mastermind/review.js';
import { randomCode, scoreGuess, type Row, type Variant } from '../src/games/mastermind/rules.js';

const RUNS = 7;
const GAMES = 4;

const SHAPES = [
  [4, 6, true],
  [3, 10, true],
  [4, 10, false],
  [5, 8, true],
  [6, 10, false],
  [6, 10, true],
] as const;

function timed(work: () => void): number {
  const started = performance.now();
  work();
  return Math.round(performance.now() - started);
}

function cpuTimed(work: () => void): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return Math.round((user + system) / 1000);
}

/** Whole processes, start-up included. The quickest run is the one least disturbed by others. */
function timeProgram(name: string, program: string, args: string[], answer: string): object {
  const times = Array.from({ length: RUNS }, () =>
    timed(() => {
      const { stdout, error } = spawnSync(program, args, { encoding: 'utf8' });
      if (error) throw error;
      if (!stdout.includes(answer)) throw new Error(`${name} did not print ${answer}: ${stdout}`);
    }),
  ).sort((a, b) => a - b);
  return { name, 'best ms': times[0], 'median ms': times[RUNS >> 1] };
}

/** Games that open with one random guess for each game played so far, then follow the hints. */
function timeCoach(variant: Variant): object {
  const random = seededRandom(1);
  let slowestHint = 0;
  let slowestReview = 0;
  for (let game = 0; game < GAMES; game++) {
    const secret = randomCode(variant, random);
    const rows: Row[] = [];
    while (rows.at(-1)?.guess !== secret) {
      let guess = '';
      slowestHint = Math.max(
        slowestHint,
        cpuTimed(() => (guess = hint(variant, rows).guess)),
      );
      if (rows.length < game) guess = randomCode(variant, random);
      rows.push({ guess, pins: scoreGuess(secret, guess) });
      slowestReview = Math.max(
        slowestReview,
        cpuTimed(() => reviewRow(variant, rows, rows.length - 1)),
      );
    }
  }
  const name = `${variant.pegs} × ${variant.colours}${variant.repeats ? '' : ', no repeats'}`;
  return { name, 'slowest hint, CPU ms': slowestHint, 'slowest review row, CPU ms': slowestReview };
}

export const solverBench = new Command('solver')
  .description('time the Mastermind searches, hints and reviews')
  .option('--peer <path>', 'the mmstrat program of widmaN/mastermind-strategy')
  .action(({ peer }: { peer?: string }) => {
    const cli = packageFile('dist/src/cli/main.js');
    const solve = [cli, 'mastermind', 'solve', '--strategy'];
    const programs = [
      timeProgram('start-up alone', process.execPath, [cli, '--help'], 'Usage'),
      timeProgram('knuth', process.execPath, [...solve, 'knuth'], '5801'),
      timeProgram('optimal', process.execPath, [...solve, 'optimal'], '5625'),
    ];
    if (peer) programs.push(timeProgram('peer, optimal', peer, ['-s', 'optimal', '-S'], '5625'));
    console.table(programs);
    console.table(
      SHAPES.map(([pegs, colours, repeats]) => timeCoach({ pegs, colours, repeats, guesses: 15 })),
    );
  });
