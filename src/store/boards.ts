import { sql } from 'kysely';
import type { Database } from './schema.js';

/** Where each match's board is and how far it has got, so that a crash can be repaired. */
export interface BoardStorage {
  /** The board now lives in this message. */
  moved(matchId: string, messageId: string): Promise<void>;
  /** The board has settled on this version. With no message, there is nothing left to update. */
  settled(matchId: string, messageId: string | null, version: number): Promise<void>;
  /** The board cannot be reached until a player acts, so the sweeper should leave it. */
  giveUp(matchId: string, version: number): Promise<void>;
}

export function createBoardStorage(db: Database): BoardStorage {
  const matches = db.updateTable('matches');
  return {
    async moved(matchId, messageId) {
      await matches.set({ message_id: messageId }).where('id', '=', matchId).execute();
    },
    async settled(matchId, messageId, version) {
      await matches
        .set({
          message_id: messageId,
          shown_version: version,
          repairs_left: sql<number>`case when version = ${version} then 0 else repairs_left end`,
        })
        .where('id', '=', matchId)
        .execute();
    },
    async giveUp(matchId, version) {
      await matches
        .set({ repairs_left: 0 })
        .where('id', '=', matchId)
        .where('version', '=', version)
        .execute();
    },
  };
}
