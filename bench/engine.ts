import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/whole-number.js';
import { packageFile } from '../src/core/package.js';
import { UserError } from '../src/core/user-error.js';
import { measureSolver } from './engine/endgames.js';
import { freshOpenings } from './engine/fresh-openings.js';
import { playMatch, summarise } from './engine/match.js';
import { ntestPlayer } from './engine/ntest.js';
import { pinflipPlayer } from './engine/pinflip.js';
import { measureWorker } from './engine/worker.js';

const PARTS = ['worker', 'ffo', 'ntest'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  readonly data: string;
  readonly ntest?: string;
  readonly ntestDepth: number;
  readonly ms: number;
  readonly games: number;
  readonly journal?: string;
}

const FFO_FILES = ['1-19', '20-39', '40-59'].map((range) => `fforum-${range}.obf`);
const FFO_SETS = [
  [1, 19],
  [20, 39],
  [40, 49],
] as const;

function linesOf(path: string): string[] {
  if (!existsSync(path)) throw new UserError(`${path} is missing. Name its folder with --data.`);
  return readFileSync(path, 'utf8').trim().split('\n');
}

async function playNtest(folder: string, options: Options, scratch: string): Promise<string> {
  const ntest = await ntestPlayer(folder, options.ntestDepth, scratch);
  const pinflip = await pinflipPlayer(options.ms);
  const openings = freshOpenings(Math.ceil(options.games / 2));
  return summarise(await playMatch(pinflip, ntest, { ...options, openings }));
}

async function measure(parts: readonly Part[], options: Options, scratch: string): Promise<void> {
  // First, while the process has no engine of its own to blur the figure for memory.
  if (parts.includes('worker')) console.log((await measureWorker()).join('\n'));
  for (const [from, to] of parts.includes('ffo') ? FFO_SETS : []) {
    const lines = FFO_FILES.flatMap((name) => linesOf(join(options.data, name)));
    console.log(measureSolver(`FFO ${from}-${to}`, lines.slice(from - 1, to), scratch));
  }
  if (parts.includes('ntest')) {
    if (options.ntest === undefined) console.error('Skipped the match against NTest. See --ntest.');
    else console.log(await playNtest(options.ntest, options, scratch));
  }
}

export const engineBench = new Command('engine')
  .description('Measure the Othello engine: its worker, its solver and a match')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS, 'all'))
  .option('--data <folder>', 'where the FFO positions are', packageFile('../shared/data/othello'))
  .option('--ntest <folder>', 'where ntest and its coefficients are')
  .option('--ntest-depth <plies>', "NTest's middle-game depth", wholeNumber(1, 30), 15)
  .option('--ms <n>', "Pinflip's limit for a move", wholeNumber(1, 60_000), 130)
  .option('--games <n>', 'games in the match', wholeNumber(2, 100_000), 200)
  .option('--journal <file>', 'keep finished games here, and take up an unfinished match')
  .action(async (parts: Part[], options: Options, command: Command) => {
    const scratch = mkdtempSync(join(tmpdir(), 'pinflip-bench-'));
    try {
      await measure(parts, options, scratch).finally(() => rmSync(scratch, { recursive: true }));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      command.error(error.message);
    }
  });
