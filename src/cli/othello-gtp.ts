import { createInterface } from 'node:readline';
import { Command, Option } from 'commander';
import { ownCpuMs } from '../core/cpu.js';
import { FIXED_LEVELS, STRONGEST, WEAKEST, type FixedLevel } from '../core/levels.js';
import { secureRandom } from '../core/random.js';
import { boardOf } from '../games/othello/engine/board.js';
import { createEngine } from '../games/othello/engine/engine.js';
import { createGtpSession } from '../games/othello/engine/gtp.js';
import { bookMove, chooseMove } from '../games/othello/engine/player.js';
import { bestMove } from '../games/othello/engine/search.js';
import { writeOrExit } from './output.js';
import { wholeNumber } from './whole-number.js';

interface Options {
  readonly level: FixedLevel;
  readonly strength?: number;
  readonly ms?: number;
  readonly book: boolean;
}

const DAY_MS = 86_400_000;

export const othelloGtpCommand = new Command('gtp')
  .description('Play over the Go Text Protocol on standard input, as Quarry speaks it')
  .addOption(
    new Option('--level <name>', 'play as this level').choices(FIXED_LEVELS).default('master'),
  )
  .addOption(
    new Option('--strength <n>', `play at this strength, from ${WEAKEST} to ${STRONGEST}`)
      .argParser(wholeNumber(WEAKEST, STRONGEST))
      .conflicts(['level', 'ms']),
  )
  .addOption(
    new Option('--ms <n>', 'play at full strength, with at most this much CPU time for a move')
      .argParser(wholeNumber(1, DAY_MS))
      .conflicts('level'),
  )
  .option('--no-book', 'search from the first move, without the opening book')
  .action(async ({ level, strength, ms, book }: Options) => {
    // By CPU time, a match between engines comes out the same on a busy machine.
    const engine = createEngine(ms === undefined ? { book } : { book, now: ownCpuMs });
    const answer = createGtpSession((position) =>
      ms === undefined
        ? chooseMove(engine, position, strength ?? level, secureRandom)
        : (bookMove(engine, position, secureRandom) ??
          bestMove(engine, boardOf(position), { ms: () => ms }).square),
    );
    for await (const line of createInterface({ input: process.stdin })) {
      const { text, quit } = answer(line);
      writeOrExit(text);
      if (quit) break;
    }
    // After `quit`, an input that the other end leaves open would keep the process alive.
    process.stdin.destroy();
  });
