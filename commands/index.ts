import type { SlashCommand } from '../src/discord/command.js';
import { gamesAdminCommand } from './games-admin.js';
import { gamesCommand } from './games.js';
import { mastermindCommand } from './mastermind.js';
import { othelloCommand } from './othello.js';

export const COMMANDS: readonly SlashCommand[] = [
  mastermindCommand,
  othelloCommand,
  gamesCommand,
  gamesAdminCommand,
];
