import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Shards } from '../match/storage.js';
import { dropOldPages } from './forget.js';
import { NO_GUILD, shardKeyOf, type Database } from './schema.js';
import type { SettingsStorage } from './settings.js';
import { ownedBy } from './sweeps.js';

export interface GuildStorage {
  /** The servers on these shards that had the bot when last we heard. */
  present(shards: Shards): Promise<string[]>;
  joined(guildIds: readonly string[]): Promise<void>;
  removed(guildId: string, at: number): Promise<void>;
  removedBefore(shards: Shards, at: number): Promise<string[]>;
  erase(guildId: string): Promise<void>;
  /** True for only one caller for each day, whatever restarts come between. */
  claimPost(guildId: string, day: number): Promise<boolean>;
  releasePost(guildId: string, day: number): Promise<void>;
}

const BATCH = 500;

const RECORD_TABLES = ['ratings', 'rating_history', 'level_records', 'code_records'] as const;

export function createGuildStorage(db: Database, settings: SettingsStorage): GuildStorage {
  const ids = db.selectFrom('guilds').select('guild_id');
  const guilds = db.updateTable('guilds');
  const idsOf = (rows: { guild_id: string }[]): string[] => rows.map((row) => row.guild_id);

  async function eraseMatches(guildId: string): Promise<void> {
    const batch = db
      .selectFrom('matches')
      .select('id')
      .where('guild_id', '=', guildId)
      .limit(BATCH);
    const erasing = db.deleteFrom('matches').where('id', 'in', batch);
    while ((await erasing.executeTakeFirstOrThrow()).numDeletedRows > 0n) await nextTurn();
  }

  return {
    present: async (shards) =>
      idsOf(await ids.where('removed_at', 'is', null).where(ownedBy(shards)).execute()),

    async joined(guildIds) {
      for (let from = 0; from < guildIds.length; from += BATCH) {
        const rows = guildIds
          .slice(from, from + BATCH)
          .map((id) => ({ guild_id: id, shard_key: shardKeyOf(id), posted_day: 0 }));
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
          posted_day: 0,
          removed_at: at,
        })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ removed_at: at }))
        .execute();
    },

    removedBefore: async (shards, at) =>
      idsOf(await ids.where('removed_at', '<=', at).where(ownedBy(shards)).execute()),

    async erase(guildId) {
      await eraseMatches(guildId);
      await settings.erase(guildId);
      for (const table of RECORD_TABLES) {
        await db.deleteFrom(table).where('guild_id', '=', guildId).execute();
      }
      // A daily streak is the member's own, wherever they played each day.
      await db
        .updateTable('daily_results')
        .set({ guild_id: NO_GUILD })
        .where('guild_id', '=', guildId)
        .execute();
      // Last, so that an erasure which was cut short is taken up again.
      await db.deleteFrom('guilds').where('guild_id', '=', guildId).execute();
      await dropOldPages(db);
    },

    async claimPost(guildId, day) {
      const { numUpdatedRows } = await guilds
        .set({ posted_day: day })
        .where('guild_id', '=', guildId)
        .where('posted_day', '<', day)
        .executeTakeFirstOrThrow();
      return numUpdatedRows === 1n;
    },

    async releasePost(guildId, day) {
      await guilds
        .set({ posted_day: day - 1 })
        .where((row) => row.and({ guild_id: guildId, posted_day: day }))
        .execute();
    },
  };
}
