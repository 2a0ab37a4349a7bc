#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../core/package.js';
import { UserError } from '../core/user-error.js';
import { mastermindCommand } from './mastermind.js';
import { othelloCheckCommand } from './othello-check.js';
import { othelloCommand } from './othello.js';
import { playgroundCommand } from './playground.js';
import { startCommand } from './start.js';

const program = new Command('pinflip')
  .description('Mastermind and Othello for Discord')
  .version(VERSION)
  .addCommand(startCommand)
  .addCommand(playgroundCommand)
  .addCommand(othelloCommand.addCommand(othelloCheckCommand))
  .addCommand(mastermindCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
