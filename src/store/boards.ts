import { sql } from 'kysely';
import { precompile } from './precompile.js';
import type { Database } from './schema.js';

/** Bounds the sweeper's tries at a board that Discord keeps refusing. */
export const MOST_REPAIRS = 5;

/** Where a board is and how far it has got, so that a crash can be repaired. */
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

/** A board has the id of the match or group that it shows. */
export interface BoardStorage {
  get(id: string): Promise<BoardRow | null>;
  record(id: string, board: BoardRecord): Promise<void>;
}

type Version = Readonly<{ id: string; version: number }>;

/** Belongs in the transaction that inserts the match or the group. */
export async function addBoard(
  db: Database,
  owner: 'match_id' | 'group_id',
  { id, version }: Version,
): Promise<void> {
  const blank = { strays: '', shown_version: 0, repairs_left: MOST_REPAIRS };
  await db
    .insertInto('boards')
    .values({ id, [owner]: id, version, ...blank })
    .execute();
}

const outdating = precompile((db, { id, version }: Version) =>
  db.updateTable('boards').set({ version, repairs_left: MOST_REPAIRS }).where('id', '=', id),
);

/** Belongs in the transaction that saves this version, so that a crash leaves it to the sweeper. */
export async function outdateBoard(db: Database, { id, version }: Version): Promise<void> {
  await outdating(db, { id, version });
}

export async function boardOf(db: Database, id: string): Promise<BoardRow | null> {
  const row = await db.selectFrom('boards').selectAll().where('id', '=', id).executeTakeFirst();
  if (row === undefined) return null;
  const otherMessages = row.strays === '' ? [] : row.strays.split(' ');
  return { messageId: row.message_id, otherMessages, shownVersion: row.shown_version };
}

type Recording = Omit<BoardRecord, 'otherMessages'> & Readonly<{ id: string; strays: string }>;

const recording = precompile((db, { status, version, ...board }: Recording) =>
  db
    .updateTable('boards')
    .set({
      message_id: board.messageId,
      strays: board.strays,
      shown_version: board.shownVersion,
      repairs_left: sql<number>`case
        when ${status} = 'behind' then repairs_left
        when ${status} = 'done' and version = ${version} then 0
        else ${sql.lit(MOST_REPAIRS)} end`,
    })
    .where('id', '=', board.id),
);

export function createBoardStorage(db: Database): BoardStorage {
  return {
    get: (id) => boardOf(db, id),
    async record(id, { otherMessages, ...board }) {
      await recording(db, { id, strays: otherMessages.join(' '), ...board });
    },
  };
}
