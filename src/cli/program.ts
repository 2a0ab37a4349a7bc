import { Command } from 'commander';
import { VERSION } from '../core/package.js';
import { UserError } from '../core/user-error.js';
import { backupCommand, copyDatabaseCommand } from './database.js';
import { doctorCommand } from './doctor.js';
import { mastermindCommand } from './mastermind.js';
import { othelloCheckCommand } from './othello-check.js';
import { othelloCommand } from './othello.js';
import { watchOutput } from './output.js';
import { playgroundCommand } from './playground.js';
import { runBotOrPlayground, startCommand } from './start.js';

const program = new Command('pinflip')
  .description('Mastermind and Othello for Discord')
  .version(VERSION)
  .addHelpText('after', '\nWith no command: start if DISCORD_TOKEN is set, and playground if not.')
  .addCommand(startCommand)
  .addCommand(playgroundCommand)
  .addCommand(doctorCommand)
  .addCommand(backupCommand)
  .addCommand(copyDatabaseCommand)
  .addCommand(othelloCommand.addCommand(othelloCheckCommand))
  .addCommand(mastermindCommand);

watchOutput();
try {
  // Not a default action, which would take a mistyped command for an argument.
  await (process.argv.length > 2 ? program.parseAsync() : runBotOrPlayground());
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
