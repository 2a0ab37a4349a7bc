import type { GameEntry } from '../../src/discord/entry.js';
import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { shareDaily } from '../shared/daily.js';
import { resignControls } from '../shared/resign.js';
import { about } from './about.js';
import { forget, forgetControls } from './forget.js';
import { help } from './help.js';
import { history, historyControls } from './history/index.js';
import { leaderboard, turnPage } from './leaderboard.js';
import { mine, turnMinePage } from './mine.js';
import { preferences, setPreference } from './preferences.js';
import { stats } from './stats.js';

export const gamesCommand = (games: readonly GameEntry[]): SlashCommand => ({
  name: 'games',
  description: 'command.games',
  subcommands: [help, about, mine, history, stats, leaderboard(games), preferences, forget],
  controls: [
    turnPage,
    turnMinePage,
    ...historyControls,
    setPreference,
    ...forgetControls,
    shareDaily,
    ...resignControls,
  ],
});
