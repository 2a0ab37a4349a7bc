import { admin } from './admin.js';
import { clocks } from './clocks.js';
import { coach } from './coach.js';
import { common } from './common.js';
import { duel } from './duel.js';
import { games } from './games.js';
import { group } from './group.js';
import { history } from './history.js';
import { mastermind } from './mastermind.js';
import { modes } from './modes.js';
import { today } from './today.js';
import { race } from './race.js';
import { othello } from './othello.js';
import { playground } from './playground.js';
import { reasons } from './reasons.js';
import { records } from './records.js';
import { tournament } from './tournament.js';

export const ja = {
  ...common,
  ...mastermind,
  ...race,
  ...today,
  ...modes,
  ...duel,
  ...othello,
  ...playground,
  ...coach,
  ...reasons,
  ...records,
  ...games,
  ...tournament,
  ...clocks,
  ...group,
  ...history,
  ...admin,
};
