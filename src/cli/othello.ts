import { Command } from 'commander';
import { othelloGtpCommand } from './othello-gtp.js';
import { othelloPerftCommand } from './othello-perft.js';
import { othelloSolveCommand } from './othello-solve.js';

export const othelloCommand = new Command('othello')
  .description('Othello tools')
  .addCommand(othelloSolveCommand)
  .addCommand(othelloPerftCommand)
  .addCommand(othelloGtpCommand);
