import type { GameEntry } from '../../src/discord/entry.js';
import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { tapHere } from '../shared/group/arrival.js';
import { tapResults } from '../shared/group/results.js';
import { lessonControls } from '../shared/practice/lessons.js';
import { tapPuzzle } from '../shared/practice/puzzles.js';
import { tapTraining } from '../shared/practice/training.js';
import { resignControls } from '../shared/resign.js';
import { tapShare } from '../shared/share.js';
import { resume } from '../shared/show.js';
import { about } from './about.js';
import { forget, forgetControls } from './forget.js';
import { help } from './help.js';
import { history, historyControls } from './history/index.js';
import { frontDoor } from './home/index.js';
import { leaderboard, turnPage } from './leaderboard.js';
import { mine, turnMinePage } from './mine.js';
import { preferences, setPreference } from './preferences.js';
import { sound } from './sound.js';
import { stats } from './stats.js';
import { playToday, today } from './today.js';

export function gamesCommand(games: readonly GameEntry[]): SlashCommand {
  const others = [
    help,
    about,
    mine,
    history,
    today,
    stats,
    leaderboard(games),
    preferences,
    sound,
    forget,
  ];
  const door = frontDoor(games, others);
  return {
    name: 'games',
    description: 'command.games',
    subcommands: [door.home, ...others],
    controls: [
      ...door.controls,
      turnPage,
      turnMinePage,
      ...historyControls,
      setPreference,
      ...forgetControls,
      tapShare,
      tapHere,
      tapResults,
      playToday,
      ...resignControls,
      resume,
      tapPuzzle,
      tapTraining,
      ...lessonControls,
    ],
  };
}
