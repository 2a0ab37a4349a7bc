import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { about } from './about.js';
import { help } from './help.js';
import { forget, forgetControls } from './forget.js';
import { leaderboard, turnPage } from './leaderboard.js';
import { preferences, setPreference } from './preferences.js';
import { stats } from './stats.js';
import { shareDaily } from '../shared/daily.js';
import { resignControls } from '../shared/resign.js';

export const gamesCommand: SlashCommand = {
  name: 'games',
  description: 'command.games',
  subcommands: [help, about, stats, leaderboard, preferences, forget],
  controls: [turnPage, setPreference, ...forgetControls, shareDaily, ...resignControls],
};
