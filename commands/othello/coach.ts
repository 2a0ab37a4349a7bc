import type { ControlHandler, Subcommand } from '../../src/discord/command.js';

export const coachSubcommands: readonly Subcommand[] = [];
export const coachControls: readonly ControlHandler[] = [];
