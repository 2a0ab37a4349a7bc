import type { MatchStorage, SweepStorage } from '../match/storage.js';
import { createBoardStorage, type BoardStorage } from './boards.js';
import { openDatabase } from './database.js';
import { createMatchStorage } from './matches.js';
import { createPreferenceStorage, type PreferenceStorage } from './preferences.js';
import { createSettingsStorage, type SettingsStorage } from './settings.js';
import { createSweepStorage } from './sweeps.js';

export interface Store {
  readonly matches: MatchStorage;
  readonly boards: BoardStorage;
  readonly sweeps: SweepStorage;
  readonly settings: SettingsStorage;
  readonly preferences: PreferenceStorage;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openStore(url: string): Promise<Store> {
  const db = await openDatabase(url);
  return {
    matches: createMatchStorage(db),
    boards: createBoardStorage(db),
    sweeps: createSweepStorage(db),
    settings: createSettingsStorage(db),
    preferences: createPreferenceStorage(db),
    async ping() {
      await db.selectFrom('heartbeats').select('shard_id').limit(1).execute();
    },
    close: () => db.destroy(),
  };
}
