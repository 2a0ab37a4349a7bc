import type { SlashCommand } from '../src/discord/command.js';
import { about } from './games/about.js';
import { help } from './games/help.js';
import { preferences, setPreference } from './games/preferences.js';
import { resignControls } from './shared/resign.js';

export const gamesCommand: SlashCommand = {
  name: 'games',
  description: 'command.games',
  subcommands: [help, about, preferences],
  controls: [setPreference, ...resignControls],
};
