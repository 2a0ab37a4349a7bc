import { sql, type RawBuilder } from 'kysely';
import type { Group } from '../match/groups/group.js';
import type { Match } from '../match/match.js';
import type { Shards, SweepStorage } from '../match/storage.js';
import { MOST_REPAIRS } from './boards.js';
import { eraseOldMarks } from './dailies.js';
import { eraseOldEarlyResults } from './early-results.js';
import { groupFromRow } from './groups.js';
import { fromRow } from './match-row.js';
import type { Database } from './schema.js';
import { eraseOldWeeks } from './weeks.js';

/** A round takes this many rows of each kind, so that a backlog never stalls live moves. */
const BATCH = 200;

export function ownedBy({ count, ids }: Shards): RawBuilder<boolean> {
  const literals = ids.map((id) => sql.lit(id));
  return sql<boolean>`shard_key % ${sql.lit(count)} in (${sql.join(literals)})`;
}

async function beat(db: Database, { count, ids }: Shards, now: number): Promise<void> {
  await db
    .insertInto('heartbeats')
    .values(ids.map((id) => ({ shard_count: count, shard_id: id, beat_at: now })))
    .onConflict((conflict) =>
      conflict.columns(['shard_count', 'shard_id']).doUpdateSet({ beat_at: now }),
    )
    .execute();
}

/** A match's last moment within reach: its own, or that of any shard that has ever served it. */
const LAST_REACHED = sql<number>`coalesce(
  (select max(beat_at) from heartbeats
   where shard_key % shard_count = shard_id and beat_at > timed_at),
  timed_at)`;

/** After the clock is set back, a match last reached in the future has its deadline drawn in. */
async function postpone(db: Database, shards: Shards, now: number): Promise<void> {
  const owed = sql<boolean>`deadline is not null and ${ownedBy(shards)} and ${LAST_REACHED} <> ${now}`;
  const kinds = [
    // Of a match's deadlines, only a clock's is on its board.
    { table: 'matches', isShown: sql`on_clock = 1` },
    { table: 'groups', isShown: sql.lit(true) },
  ] as const;
  for (const { table, isShown } of kinds) {
    await db
      .updateTable(table)
      .set({
        deadline: sql<number>`deadline + ${now} - ${LAST_REACHED}`,
        timed_at: now,
        revision: sql<number>`revision + 1`,
      })
      .where(owed)
      .where(sql<boolean>`waits_for_us = 1`)
      .execute();
    await sql`update boards set repairs_left = ${MOST_REPAIRS} where id in (
      select id from ${sql.table(table)}
      where deadline is not null and timed_at = ${now} and ${ownedBy(shards)} and ${isShown})`.execute(
      db,
    );
  }
}

const UNSHOWN = sql<boolean>`id in (select id from boards where repairs_left > 0)`;

export function createSweepStorage(db: Database): SweepStorage {
  // Conditions are spelled with literals, or the planner cannot match them to partial indexes.
  async function find(shards: Shards, condition: RawBuilder<boolean>): Promise<Match[]> {
    const query = db.selectFrom('matches').selectAll().where(condition).where(ownedBy(shards));
    return (await query.limit(BATCH).execute()).map(fromRow);
  }

  async function findGroups(shards: Shards, condition: RawBuilder<boolean>): Promise<Group[]> {
    const query = db.selectFrom('groups').selectAll().where(condition).where(ownedBy(shards));
    return (await query.limit(BATCH).execute()).map(groupFromRow);
  }

  return {
    overdue: (shards, now) => find(shards, sql`deadline <= ${now}`),
    computerToMove: (shards) => find(shards, sql`computer_to_move = 1`),
    unshown: (shards) => find(shards, sql`${UNSHOWN} and computer_to_move = 0`),

    groups: async (shards, now) => ({
      overdue: await findGroups(shards, sql`deadline <= ${now}`),
      untended: await findGroups(shards, sql`needs_tending = 1`),
      unshown: await findGroups(shards, UNSHOWN),
    }),

    async spendRepair(id) {
      await db
        .updateTable('boards')
        .set((row) => ({ repairs_left: row('repairs_left', '-', 1) }))
        .where('id', '=', id)
        .execute();
    },

    async eraseSpent(shards, now) {
      await eraseOldEarlyResults(db, now);
      await eraseOldMarks(db, now);
      await eraseOldWeeks(db, now);
      const spent = db.selectFrom('matches').select('id').where('erase_at', '<=', now);
      const { numDeletedRows } = await db
        .deleteFrom('matches')
        .where('id', 'in', spent.where(ownedBy(shards)).limit(BATCH))
        .executeTakeFirstOrThrow();
      return numDeletedRows > 0n;
    },

    async countLive(shards) {
      const { count } = await db
        .selectFrom('matches')
        .select((row) => row.fn.countAll<number>().as('count'))
        .where('deadline', 'is not', null)
        .where(ownedBy(shards))
        .executeTakeFirstOrThrow();
      return count;
    },

    beat: (shards, now) => beat(db, shards, now),

    creditDowntime: (shards, now) =>
      db.transaction().execute(async (transaction) => {
        // Beats from before the clock was set back would hide every outage until it caught up.
        await transaction
          .updateTable('heartbeats')
          .set({ beat_at: now })
          .where('beat_at', '>', now)
          .execute();
        await postpone(transaction, shards, now);
        await beat(transaction, shards, now);
      }),
  };
}
