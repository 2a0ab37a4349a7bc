import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import type { Shards } from '../match/storage.js';
import { dropOldPages } from './forget.js';
import { NO_GUILD, shardKeyOf, type Database } from './schema.js';
import type { SettingsStorage } from './settings.js';
import { ownedBy } from './sweeps.js';

export type PostKind = 'day' | 'week';

export interface GuildStorage {
  /** The servers on these shards that had the bot when last we heard. */
  present(shards: Shards): Promise<string[]>;
  joined(guildIds: readonly string[]): Promise<void>;
  removed(guildId: string, at: number): Promise<void>;
  removedBefore(shards: Shards, at: number): Promise<string[]>;
  erase(guildId: string): Promise<void>;
  hasPosted(guildId: string, kind: PostKind, period: number): Promise<boolean>;
  /** True for only one caller for each day or week, whatever restarts come between. */
  claimPost(guildId: string, kind: PostKind, period: number): Promise<boolean>;
  releasePost(guildId: string, kind: PostKind, period: number): Promise<void>;
}

const BATCH = 500;
const NOTHING_POSTED = { posted_day: 0, posted_week: 0 };

/** The tables whose rows go with their server, and the primary key of each. */
const KEYS = {
  groups: ['id'],
  matches: ['id'],
  member_names: ['member_id', 'guild_id'],
  ratings: ['member_id', 'guild_id', 'game'],
  rating_history: ['member_id', 'guild_id', 'game', 'match_id'],
  early_results: ['member_id', 'other_id', 'guild_id', 'game'],
  level_records: ['member_id', 'guild_id', 'game', 'level'],
  puzzle_weeks: ['guild_id', 'week', 'game', 'member_id'],
  solve_records: ['member_id', 'guild_id', 'game'],
  solves: ['member_id', 'guild_id', 'game', 'ended_at', 'match_id'],
} as const;

/**
 * Repeats a statement that takes rows away from a server, a batch at a time, until it has none. All
 * at once would stop every game meanwhile on SQLite, and could outlast PostgreSQL's time limit.
 */
async function inBatches(
  db: Database,
  statement: RawBuilder<unknown>,
  rows: { readonly table: string; readonly key: readonly string[]; readonly guildId: string },
): Promise<void> {
  const key = sql.join(rows.key.map((column) => sql.ref(column)));
  const batch = sql`${statement} where (${key}) in (
    select ${key} from ${sql.table(rows.table)} where guild_id = ${rows.guildId} limit ${BATCH})`;
  while ((await batch.execute(db)).numAffectedRows) await nextTurn();
}

export function createGuildStorage(db: Database, settings: SettingsStorage): GuildStorage {
  const ids = db.selectFrom('guilds').select('guild_id');
  const guilds = db.updateTable('guilds');
  const idsOf = (rows: { guild_id: string }[]): string[] => rows.map((row) => row.guild_id);

  return {
    present: async (shards) =>
      idsOf(await ids.where('removed_at', 'is', null).where(ownedBy(shards)).execute()),

    async joined(guildIds) {
      for (let from = 0; from < guildIds.length; from += BATCH) {
        const rows = guildIds
          .slice(from, from + BATCH)
          .map((id) => ({ guild_id: id, shard_key: shardKeyOf(id), ...NOTHING_POSTED }));
        await db
          .insertInto('guilds')
          .values(rows)
          .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ removed_at: null }))
          .execute();
      }
    },

    async removed(guildId, at) {
      await db
        .insertInto('guilds')
        .values({
          guild_id: guildId,
          shard_key: shardKeyOf(guildId),
          ...NOTHING_POSTED,
          removed_at: at,
        })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ removed_at: at }))
        .execute();
    },

    removedBefore: async (shards, at) =>
      idsOf(await ids.where('removed_at', '<=', at).where(ownedBy(shards)).execute()),

    async erase(guildId) {
      for (const [table, key] of Object.entries(KEYS)) {
        await inBatches(db, sql`delete from ${sql.table(table)}`, { table, key, guildId });
      }
      // A daily streak is the member's own, wherever they played each day.
      const days = { table: 'daily_results', key: ['member_id', 'game', 'day'], guildId };
      await inBatches(db, sql`update daily_results set guild_id = ${NO_GUILD}`, days);
      await db.deleteFrom('strengths').where('member_id', '=', guildId).execute();
      await settings.erase(guildId);
      // Last, so that an erasure which was cut short is taken up again.
      await db.deleteFrom('guilds').where('guild_id', '=', guildId).execute();
      await dropOldPages(db);
    },

    async hasPosted(guildId, kind, period) {
      const posted = ids.where('guild_id', '=', guildId).where(`posted_${kind}`, '>=', period);
      return (await posted.executeTakeFirst()) !== undefined;
    },

    async claimPost(guildId, kind, period) {
      const { numUpdatedRows } = await guilds
        .set(`posted_${kind}`, period)
        .where('guild_id', '=', guildId)
        .where(`posted_${kind}`, '<', period)
        .executeTakeFirstOrThrow();
      return numUpdatedRows === 1n;
    },

    async releasePost(guildId, kind, period) {
      await guilds
        .set(`posted_${kind}`, period - 1)
        .where('guild_id', '=', guildId)
        .where(`posted_${kind}`, '=', period)
        .execute();
    },
  };
}
