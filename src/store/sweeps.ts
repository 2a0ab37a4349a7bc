import { sql, type RawBuilder } from 'kysely';
import type { Match } from '../match/match.js';
import type { Shards, SweepStorage } from '../match/storage.js';
import { fromRow, MOST_REPAIRS } from './match-row.js';
import type { Database } from './schema.js';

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
  await db
    .updateTable('matches')
    .set((row) => ({
      deadline: sql<number>`deadline + ${now} - ${LAST_REACHED}`,
      timed_at: now,
      revision: row('revision', '+', 1),
      // Only a clock's deadline is on the board.
      repairs_left: sql<number>`case when on_clock = 1 then ${sql.lit(MOST_REPAIRS)} else repairs_left end`,
    }))
    .where('deadline', 'is not', null)
    .where(ownedBy(shards))
    .where(LAST_REACHED, '<>', now)
    .execute();
}

export function createSweepStorage(db: Database): SweepStorage {
  // Conditions are spelled with literals, or the planner cannot match them to partial indexes.
  async function find(shards: Shards, condition: RawBuilder<boolean>): Promise<Match[]> {
    const query = db.selectFrom('matches').selectAll().where(condition).where(ownedBy(shards));
    return (await query.limit(BATCH).execute()).map(fromRow);
  }

  return {
    overdue: (shards, now) => find(shards, sql`deadline <= ${now}`),
    computerToMove: (shards) => find(shards, sql`computer_to_move = 1`),
    unshown: (shards) => find(shards, sql`repairs_left > 0 and computer_to_move = 0`),

    async spendRepair(matchId) {
      await db
        .updateTable('matches')
        .set((row) => ({ repairs_left: row('repairs_left', '-', 1) }))
        .where('id', '=', matchId)
        .execute();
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
