import type { Command } from 'commander';
import { UserError } from '../src/core/user-error.js';

/** Runs `work` with the command line's options. A `UserError` ends it with the message alone. */
export function runCommand(command: Command, work: (settings: never) => void): void {
  try {
    work(command.parse().opts<never>());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    command.error(error.message);
  }
}
