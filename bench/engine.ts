import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/whole-number.js';
import { packageFile } from '../src/core/package.js';
import { UserError } from '../src/core/user-error.js';
import { createEngine } from '../src/games/othello/engine/engine.js';
import { parseSquare } from '../src/games/othello/square.js';
import { ownCpuMs } from './engine/cpu.js';
import { compareSolvers } from './engine/endgames.js';
import { playMatch, summarise, type Player } from './engine/match.js';
import { ntestPlayer } from './engine/ntest.js';
import { matchingPlayer, timedPlayer } from './engine/players.js';
import { rhinoPlayer } from './engine/rhino.js';
import { measureWorker } from './engine/worker.js';
import { zebraIn } from './engine/zebra.js';

const PARTS = ['worker', 'ffo', 'rhino', 'zebra', 'ntest'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  readonly data: string;
  readonly zebra?: string;
  readonly zebraDepth: number;
  readonly ntest?: string;
  readonly ntestDepth: number;
  readonly rhino: string;
  readonly games: number;
  readonly journal?: string;
}

const FFO_FILES = ['1-19', '20-39', '40-59'].map((range) => `fforum-${range}.obf`);
const FFO_SETS = [
  [1, 19],
  [20, 39],
  [40, 44],
  [45, 49],
] as const;

async function measure(parts: readonly Part[], options: Options, scratch: string): Promise<void> {
  const zebra = options.zebra === undefined ? null : zebraIn(options.zebra, scratch);

  function linesOf(name: string): string[] {
    const path = join(options.data, name);
    if (!existsSync(path)) throw new UserError(`${path} is missing. Name its folder with --data.`);
    return readFileSync(path, 'utf8').trim().split('\n');
  }

  async function report(first: Player, second: Player): Promise<void> {
    const all = linesOf('balanced-openings.txt');
    // Spread over the file, since neighbouring lines may share their first moves.
    const step = Math.max(1, Math.floor((2 * all.length) / options.games));
    const openings = all
      .filter((_, index) => index % step === 0)
      .map((line) => (line.match(/../g) ?? []).flatMap((name) => parseSquare(name) ?? []));
    console.log(summarise(await playMatch(first, second, { ...options, openings })));
  }

  // First, while the process has no engine of its own to blur the figure for memory.
  if (parts.includes('worker')) console.log((await measureWorker()).join('\n'));
  for (const [from, to] of parts.includes('ffo') ? FFO_SETS : []) {
    const lines = FFO_FILES.flatMap(linesOf).slice(from - 1, to);
    console.log(compareSolvers(`FFO ${from}-${to}`, lines, zebra, scratch));
  }

  const engine = createEngine({ now: ownCpuMs, book: false });
  if (parts.includes('rhino')) {
    if (existsSync(options.rhino))
      await report(timedPlayer(engine, 20), rhinoPlayer(options.rhino, 3));
    else console.error(`Skipped gtp-rhino, which is not at ${options.rhino}. See --rhino.`);
  }
  if (parts.includes('zebra')) {
    const depth = options.zebraDepth;
    if (zebra === null) console.error('Skipped the match against Zebra. See --zebra.');
    else await report(matchingPlayer(engine), zebra.player([depth, depth + 6, depth + 8]));
  }
  if (parts.includes('ntest')) {
    const { ntest, ntestDepth } = options;
    if (ntest === undefined) console.error('Skipped the match against NTest. See --ntest.');
    else await report(matchingPlayer(engine), await ntestPlayer(ntest, ntestDepth, scratch));
  }
}

export const engineBench = new Command('engine')
  .description('Measure the Othello engine: its worker, its solver and its matches')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS, 'all'))
  .option('--data <folder>', 'FFO positions and openings', packageFile('../shared/data/othello'))
  .option('--zebra <folder>', 'where zebra, scrzebra and coeffs2.bin are')
  .option('--zebra-depth <plies>', "Zebra's middle-game depth", wholeNumber(1, 20), 10)
  .option('--ntest <folder>', 'where ntest and its coefficients are')
  .option('--ntest-depth <plies>', "NTest's middle-game depth", wholeNumber(1, 30), 16)
  .option('--rhino <file>', 'the gtp-rhino program', '/usr/games/gtp-rhino')
  .option('--games <n>', 'games in each match', wholeNumber(2, 100_000), 200)
  .option('--journal <file>', 'keep finished games here, and take up unfinished matches')
  .action(async (parts: Part[], options: Options, command: Command) => {
    const scratch = mkdtempSync(join(tmpdir(), 'pinflip-bench-'));
    try {
      await measure(parts, options, scratch).finally(() => rmSync(scratch, { recursive: true }));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      command.error(error.message);
    }
  });
