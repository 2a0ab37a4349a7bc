import { sql } from 'kysely';
import type { Match } from '../match/match.js';
import type { Shards } from '../match/storage.js';
import { fromRow } from './match-row.js';
import type { Database } from './schema.js';
import { ownedBy } from './sweeps.js';

export interface ReminderStorage {
  /** Matches whose time is running out, and whose player has not been told at this turn. */
  due(shards: Shards, now: number): Promise<Match[]>;
  done(match: Match): Promise<void>;
}

const BATCH = 200;

export function createReminderStorage(db: Database): ReminderStorage {
  return {
    async due(shards, now) {
      const rows = await db
        .selectFrom('matches')
        .selectAll()
        .where('deadline', '>', now)
        .where(sql`deadline - reminder_lead`, '<=', now)
        .whereRef('reminded_version', '<', 'version')
        .where(ownedBy(shards))
        .orderBy('deadline')
        .limit(BATCH)
        .execute();
      return rows.map(fromRow);
    },

    async done({ id, version }) {
      await db
        .updateTable('matches')
        .set({ reminded_version: version })
        .where('id', '=', id)
        .execute();
    },
  };
}
