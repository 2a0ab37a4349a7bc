import { sql, type Compilable } from 'kysely';
import { isGroupId } from '../match/groups/group.js';
import { MOST_REPAIRS } from './match-row.js';
import { precompile } from './precompile.js';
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

/** A group's message is kept as a match's board is, in the same columns. */
export const tableOf = (id: string): 'groups' | 'matches' => (isGroupId(id) ? 'groups' : 'matches');

export function toBoardRow(
  row: Pick<MatchRow, 'message_id' | 'strays' | 'shown_version'>,
): BoardRow {
  const otherMessages = row.strays === '' ? [] : row.strays.split(' ');
  return { messageId: row.message_id, otherMessages, shownVersion: row.shown_version };
}

type Recording = Omit<BoardRecord, 'otherMessages'> & Readonly<{ id: string; strays: string }>;

function recording(db: Database, table: 'groups' | 'matches', board: Recording): Compilable {
  const { status, version } = board;
  return db
    .updateTable(table)
    .set({
      message_id: board.messageId,
      strays: board.strays,
      shown_version: board.shownVersion,
      repairs_left: sql<number>`case
        when ${status} = 'behind' then repairs_left
        when ${status} = 'done' and version = ${version} then 0
        else ${sql.lit(MOST_REPAIRS)} end`,
    })
    .where('id', '=', board.id);
}

export function createBoardStorage(db: Database): BoardStorage {
  const recordIn = {
    matches: precompile(db, (board: Recording) => recording(db, 'matches', board)),
    groups: precompile(db, (board: Recording) => recording(db, 'groups', board)),
  };
  return {
    async get(matchId) {
      const boards = db
        .selectFrom(tableOf(matchId))
        .select(['message_id', 'strays', 'shown_version']);
      const row = await boards.where('id', '=', matchId).executeTakeFirst();
      return row ? toBoardRow(row) : null;
    },

    async record(id, { otherMessages, ...board }) {
      await recordIn[tableOf(id)]({ id, strays: otherMessages.join(' '), ...board });
    },
  };
}
