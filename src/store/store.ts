import type { GroupRules } from '../match/groups/group.js';
import type { GroupStorage, MatchStorage, SweepStorage } from '../match/storage.js';
import type { Scoring } from '../records/credits.js';
import { createBoardStorage, type BoardStorage } from './boards.js';
import { createDailyStorage, type DailyStorage } from './dailies.js';
import { openDatabase } from './database.js';
import { forgetMember, type CutShort } from './forget.js';
import { createGroupStorage, leaveGroups } from './groups.js';
import { createGuildStorage, type GuildStorage } from './guilds.js';
import { createHistoryStorage, type HistoryStorage } from './history.js';
import { checkHealth } from './health.js';
import { createMatchStorage } from './matches.js';
import { createPracticeStorage, type PracticeStorage } from './practice.js';
import { createPreferenceStorage, type PreferenceStorage } from './preferences.js';
import { createRecordStorage, type RecordStorage } from './records.js';
import { createReminderStorage, type ReminderStorage } from './reminders.js';
import { createSeasonStorage, type SeasonStorage } from './seasons.js';
import { createSettingsStorage, type SettingsStorage } from './settings.js';
import { createSweepStorage } from './sweeps.js';
import { createTrainingStorage, type TrainingStorage } from './training.js';
import { createWeekStorage, type WeekStorage } from './weeks.js';

export interface Store {
  readonly matches: MatchStorage;
  readonly groups: GroupStorage;
  readonly seasons: SeasonStorage;
  readonly boards: BoardStorage;
  readonly sweeps: SweepStorage;
  readonly settings: SettingsStorage;
  readonly preferences: PreferenceStorage;
  readonly records: RecordStorage;
  readonly history: HistoryStorage;
  readonly reminders: ReminderStorage;
  readonly dailies: DailyStorage;
  readonly practice: PracticeStorage;
  readonly training: TrainingStorage;
  readonly guilds: GuildStorage;
  readonly weeks: WeekStorage;
  /** Erases a member everywhere, and gives the games that it ended, which may be erased too. */
  forget(memberId: string, now: number, markKey: string): Promise<CutShort[]>;
  /** Rejects if the database cannot be written, or has been found damaged. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openStore(
  url: string,
  games: readonly (Scoring & { readonly groups?: readonly GroupRules[] })[],
  poolSize?: number,
): Promise<Store> {
  const db = await openDatabase(url, poolSize);
  const settings = createSettingsStorage(db);
  const kinds = games.flatMap(({ groups }) => groups ?? []);
  return {
    matches: createMatchStorage(db, games, kinds),
    groups: createGroupStorage(db, kinds),
    seasons: createSeasonStorage(db, kinds),
    boards: createBoardStorage(db),
    sweeps: createSweepStorage(db),
    settings,
    preferences: createPreferenceStorage(db),
    records: createRecordStorage(db),
    history: createHistoryStorage(db),
    reminders: createReminderStorage(db),
    dailies: createDailyStorage(db),
    practice: createPracticeStorage(db),
    training: createTrainingStorage(db),
    guilds: createGuildStorage(db, settings),
    weeks: createWeekStorage(db),
    async forget(memberId, now, markKey) {
      // Groups first, so that none opens a new match for them.
      await leaveGroups(db, kinds, memberId, now);
      return forgetMember(db, memberId, now, markKey);
    },
    ping: () => checkHealth(db),
    close: () => db.destroy(),
  };
}
