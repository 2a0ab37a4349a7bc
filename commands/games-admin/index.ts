import type { GameEntry } from '../../src/discord/entry.js';
import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { check } from './check.js';
import { home } from './home.js';
import { end, endFromList, list } from './manage.js';
import { settings, settingsControls } from './settings.js';

export const gamesAdminCommand = (games: readonly GameEntry[]): SlashCommand => ({
  name: 'games-admin',
  description: 'command.admin',
  isForServers: true,
  subcommands: [settings, check, list, end(games), home],
  controls: [...settingsControls, endFromList],
});
