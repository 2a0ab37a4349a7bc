import { Command } from 'commander';
import { VERSION } from '../core/package.js';
import { UserError } from '../core/user-error.js';
import { addCommands, cacheCompiledCode } from './loading.js';
import { watchOutput } from './output.js';

const [first, second] = process.argv.slice(2);

const OTHELLO_TOOLS = {
  solve: async () => (await import('./othello-solve.js')).othelloSolveCommand,
  perft: async () => (await import('./othello-perft.js')).othelloPerftCommand,
  gtp: async () => (await import('./othello-gtp.js')).othelloGtpCommand,
  check: async () => (await import('./othello-check.js')).othelloCheckCommand,
};

const COMMANDS = {
  start: async () => (await import('./start.js')).startCommand,
  playground: async () => (await import('./playground.js')).playgroundCommand,
  doctor: async () => (await import('./doctor.js')).doctorCommand,
  backup: async () => (await import('./database.js')).backupCommand,
  'copy-database': async () => (await import('./database.js')).copyDatabaseCommand,
  othello: () =>
    addCommands(new Command('othello').description('Othello tools'), second, OTHELLO_TOOLS),
  mastermind: async () => (await import('./mastermind.js')).mastermindCommand,
};

async function run(): Promise<unknown> {
  // Not a default action, which would take a mistyped command for an argument.
  if (first === undefined) return (await import('./start.js')).runBotOrPlayground();
  const program = new Command('pinflip')
    .description('Mastermind and Othello for Discord')
    .version(VERSION)
    .addHelpText(
      'after',
      '\nWith no command: start if DISCORD_TOKEN is set, and playground if not.',
    );
  if (first !== '--version' && first !== '-V') await addCommands(program, first, COMMANDS);
  return program.parseAsync();
}

cacheCompiledCode();
watchOutput();
try {
  await run();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
