import { sql } from 'kysely';
import { MOST_REPAIRS } from './match-row.js';
import type { Database } from './schema.js';

/** Where each match's board is and how far it has got, so that a crash can be repaired. */
export interface BoardStorage {
  /** The board is changing messages. Until it has settled, the sweeper has an eye on it. */
  moved(matchId: string, messageId: string | null, strays?: readonly string[]): Promise<void>;
  /** As `moved`, for the bot's own try at a post, which must not earn the sweeper more tries. */
  posting(matchId: string, messageId: string | null, strays: readonly string[]): Promise<void>;
  /** The board has settled on this version. With no message, there is nothing left to update. */
  settled(
    matchId: string,
    messageId: string | null,
    version: number,
    strays?: readonly string[],
  ): Promise<void>;
  /** The board cannot be reached until a player acts, so the sweeper should leave it. */
  giveUp(matchId: string, version: number): Promise<void>;
}

export function createBoardStorage(db: Database): BoardStorage {
  const matches = db.updateTable('matches');
  return {
    async moved(matchId, messageId, strays = []) {
      await matches
        .set({ message_id: messageId, strays: strays.join(' '), repairs_left: MOST_REPAIRS })
        .where('id', '=', matchId)
        .execute();
    },
    async posting(matchId, messageId, strays) {
      await matches
        .set({ message_id: messageId, strays: strays.join(' ') })
        .where('id', '=', matchId)
        .execute();
    },
    async settled(matchId, messageId, version, strays = []) {
      const ifCurrent = strays.length === 0 ? sql.lit(0) : sql.ref('repairs_left');
      await matches
        .set({
          message_id: messageId,
          strays: strays.join(' '),
          shown_version: version,
          repairs_left: sql<number>`case when version = ${version} then ${ifCurrent} else ${sql.lit(MOST_REPAIRS)} end`,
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
