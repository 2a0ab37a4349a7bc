import type { REST } from 'discord.js';
import type { Log } from '../../core/log.js';
import type { Random } from '../../core/random.js';
import type { Clock } from '../../core/time.js';
import type { Translate } from '../../i18n/translate.js';
import type { GroupService } from '../../match/groups/service.js';
import type { Steward } from '../../match/groups/steward.js';
import type { Opponent } from '../../match/opponent.js';
import type { Presence } from '../../match/presence.js';
import type { MatchService } from '../../match/service.js';
import type { GuildSettings } from '../../store/settings.js';
import type { Store } from '../../store/store.js';
import type { Pool } from '../../workers/pool.js';
import type { Quotas } from '../../workers/quotas.js';
import type { GameEntry } from '../entry.js';
import type { Presenter } from '../presenter/presenter.js';
import type { Speaker } from '../sound/speaker.js';
import type { CacheOf } from './caches.js';
import type { DoubleTaps } from './double-tap.js';
import type { RecentNames } from './names.js';

/** The commands as members see them. */
export interface Directory {
  /** A clickable command, from a path such as `games help`. */
  readonly mention: (path: string) => string;
  /** The paths of a command's subcommands. */
  readonly pathsOf: (command: string) => string[];
}

/** The parts of the running bot that commands may use. */
export interface Services extends Directory {
  readonly games: readonly GameEntry[];
  readonly store: Store;
  readonly names: RecentNames;
  readonly cacheOf: CacheOf;
  readonly isDoubleTap: DoubleTaps;
  readonly matches: MatchService;
  readonly opponent: Opponent;
  readonly groups: GroupService;
  readonly steward: Steward;
  readonly presence: Presence;
  readonly presenter: Presenter;
  readonly speaker: Speaker;
  readonly pool: Pool;
  readonly quotas: Quotas;
  /** For routes that use the bot's token, and so count towards Discord's global limit. */
  readonly channels: REST;
  readonly now: Clock;
  readonly random: Random;
  readonly log: Log;
}

/** The services, and what belongs to one interaction. */
export interface Context extends Services {
  readonly settings: GuildSettings;
  /** As text to show, for the asker or a member whom they chose. */
  readonly nameFor: (memberId: string) => string;
  /** For private replies, in the member's language. */
  readonly t: Translate;
  /** For public messages, in the server's. */
  readonly tPublic: Translate;
}
