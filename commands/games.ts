import type { SlashCommand } from '../src/discord/command.js';
import { about } from './games/about.js';
import { help } from './games/help.js';
import { forget, forgetControls } from './games/forget.js';
import { leaderboard, turnPage } from './games/leaderboard.js';
import { preferences, setPreference } from './games/preferences.js';
import { stats } from './games/stats.js';
import { shareDaily } from './shared/daily.js';
import { resignControls } from './shared/resign.js';

export const gamesCommand: SlashCommand = {
  name: 'games',
  description: 'command.games',
  subcommands: [help, about, stats, leaderboard, preferences, forget],
  controls: [turnPage, setPreference, ...forgetControls, shareDaily, ...resignControls],
};
