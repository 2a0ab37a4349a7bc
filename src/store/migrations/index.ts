import type { Migration } from 'kysely';
import * as matches from './001-matches.js';
import * as settings from './002-settings.js';
import * as records from './003-records.js';
import * as recordsByGame from './004-records-by-game.js';
import * as names from './005-names.js';
import * as uptime from './006-uptime.js';
import * as history from './007-history.js';
import * as strengths from './008-strengths.js';
import * as practice from './009-practice.js';
import * as groups from './010-groups.js';
import * as modes from './011-modes.js';
import * as fairPlay from './012-fair-play.js';
import * as solves from './013-solves.js';
import * as training from './014-training.js';
import * as choices from './015-choices.js';
import * as seasons from './016-seasons.js';
import * as weeks from './017-weeks.js';

/** Run in order of name. A released migration is never edited: add another. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-matches': matches,
  '002-settings': settings,
  '003-records': records,
  '004-records-by-game': recordsByGame,
  '005-names': names,
  '006-uptime': uptime,
  '007-history': history,
  '008-strengths': strengths,
  '009-practice': practice,
  '010-groups': groups,
  '011-modes': modes,
  '012-fair-play': fairPlay,
  '013-solves': solves,
  '014-training': training,
  '015-choices': choices,
  '016-seasons': seasons,
  '017-weeks': weeks,
};
