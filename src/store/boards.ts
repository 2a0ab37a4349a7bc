import { sql, type Expression } from 'kysely';
import { MOST_REPAIRS } from './match-row.js';
import type { Database, MatchRow } from './schema.js';

/** Where a match's board is and how far it has got, so that a crash can be repaired. */
export interface BoardRow {
  readonly messageId: string | null;
  /** Other messages that may still show the match, as the presenter names them. */
  readonly otherMessages: readonly string[];
  /** The last version that the board settled on. */
  readonly shownVersion: number;
}

export interface BoardRecord extends BoardRow {
  /**
   * The sweeper gets fresh tries at a board that is `moving` between messages, and keeps those that
   * it has at one that is `behind`. It leaves one that is `done`: settled, or out of reach.
   */
  readonly status: 'moving' | 'behind' | 'done';
  /** The version that the status is about. */
  readonly version: number;
}

export interface BoardStorage {
  get(matchId: string): Promise<BoardRow | null>;
  record(matchId: string, board: BoardRecord): Promise<void>;
}

export function toBoardRow(
  row: Pick<MatchRow, 'message_id' | 'strays' | 'shown_version'>,
): BoardRow {
  const otherMessages = row.strays === '' ? [] : row.strays.split(' ');
  return { messageId: row.message_id, otherMessages, shownVersion: row.shown_version };
}

function repairsLeft({ status, version }: BoardRecord): Expression<number> {
  if (status === 'behind') return sql.ref('repairs_left');
  const most = sql.lit(MOST_REPAIRS);
  return status === 'moving' ? most : sql`case when version = ${version} then 0 else ${most} end`;
}

export function createBoardStorage(db: Database): BoardStorage {
  const boards = db.selectFrom('matches').select(['message_id', 'strays', 'shown_version']);
  return {
    async get(matchId) {
      const row = await boards.where('id', '=', matchId).executeTakeFirst();
      return row ? toBoardRow(row) : null;
    },

    async record(matchId, board) {
      await db
        .updateTable('matches')
        .set({
          message_id: board.messageId,
          strays: board.otherMessages.join(' '),
          shown_version: board.shownVersion,
          repairs_left: repairsLeft(board),
        })
        .where('id', '=', matchId)
        .execute();
    },
  };
}
