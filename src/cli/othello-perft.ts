import { Command } from 'commander';
import { START_BOARD } from '../games/othello/engine/board.js';
import { loadCore } from '../games/othello/engine/core.js';
import { wholeNumber } from './whole-number.js';

/** The last count that fits in 63 bits, and far more than anyone will wait for. */
const DEEPEST = 20;

export const othelloPerftCommand = new Command('perft')
  .description('Count the lines of play from the start, to test move generation')
  .argument('<depth>', 'plies, of which a pass is one', wholeNumber(0, DEEPEST))
  .action((depth: number) => {
    const core = loadCore(() => {});
    console.log(String(core.perft(START_BOARD.mover, START_BOARD.other, depth)));
  });
