import type { SlashCommand } from '../src/discord/interactions/command.js';
import { gamesAdminCommand } from './games-admin/index.js';
import { gamesCommand } from './games/index.js';
import { mastermindCommand } from './mastermind/index.js';
import { othelloCommand } from './othello/index.js';

export const COMMANDS: readonly SlashCommand[] = [
  mastermindCommand,
  othelloCommand,
  gamesCommand,
  gamesAdminCommand,
];
