import type { GameEntry } from '../src/discord/entry.js';
import type { SlashCommand } from '../src/discord/interactions/command.js';
import { gamesAdminCommand } from './games-admin/index.js';
import { gamesCommand } from './games/index.js';
import { mastermindEntry } from './mastermind/index.js';
import { othelloEntry } from './othello/index.js';

/** Adding a game is adding its entry here. */
export const GAMES: readonly GameEntry[] = [mastermindEntry, othelloEntry];

export function commandsFor(games: readonly GameEntry[]): SlashCommand[] {
  return [...games.map(({ command }) => command), gamesCommand(games), gamesAdminCommand(games)];
}
