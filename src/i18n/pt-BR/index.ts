import { admin } from './admin.js';
import { analysis } from './analysis.js';
import { clocks } from './clocks.js';
import { coach } from './coach.js';
import { common } from './common.js';
import { door } from './door.js';
import { duel } from './duel.js';
import { formats } from './formats.js';
import { games } from './games.js';
import { group } from './group.js';
import { history } from './history.js';
import { ladder } from './ladder.js';
import { lessons } from './lessons.js';
import { mastermind } from './mastermind.js';
import { codePractice } from './code-practice.js';
import { deductions } from './deductions.js';
import { mastermindCoach } from './mastermind-coach.js';
import { modes } from './modes.js';
import { recap } from './recap.js';
import { refusals } from './refusals.js';
import { season } from './season.js';
import { sound } from './sound.js';
import { today } from './today.js';
import { race } from './race.js';
import { othello } from './othello.js';
import { playground } from './playground.js';
import { practice } from './practice.js';
import { reasons } from './reasons.js';
import { records } from './records.js';
import { tournament } from './tournament.js';
import { training } from './training.js';
import { vote } from './vote.js';
import { which } from './which.js';

export const ptBR = {
  ...common,
  ...mastermind,
  ...codePractice,
  ...deductions,
  ...race,
  ...sound,
  ...today,
  ...modes,
  ...duel,
  ...which,
  ...ladder,
  ...training,
  ...vote,
  ...othello,
  ...recap,
  ...door,
  ...playground,
  ...coach,
  ...mastermindCoach,
  ...formats,
  ...reasons,
  ...season,
  ...lessons,
  ...practice,
  ...analysis,
  ...records,
  ...refusals,
  ...games,
  ...tournament,
  ...clocks,
  ...group,
  ...history,
  ...admin,
};
