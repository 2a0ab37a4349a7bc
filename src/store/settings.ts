import { LRUCache } from 'lru-cache';
import { DAY } from '../core/time.js';
import type { Database } from './schema.js';

export const ANIMATIONS = ['steps', 'smooth', 'off'] as const;
export type Animation = (typeof ANIMATIONS)[number];

export interface GuildSettings {
  readonly animation: Animation;
  /** Null follows the language that the server has in Discord. */
  readonly language: string | null;
  /** Null is the engine's default. */
  readonly level: string | null;
  readonly idleLimitMs: number;
  readonly threads: boolean;
  readonly dailyChannelId: string | null;
  /** Whether that channel gets a weekly recap too. */
  readonly recap: boolean;
}

export const DEFAULT_SETTINGS: GuildSettings = {
  animation: 'steps',
  language: null,
  level: null,
  idleLimitMs: DAY,
  threads: false,
  dailyChannelId: null,
  recap: true,
};

export interface SettingsStorage {
  get(guildId: string | null): Promise<GuildSettings>;
  change(guildId: string, change: Partial<GuildSettings>): Promise<GuildSettings>;
  erase(guildId: string): Promise<void>;
  /** The ids of the servers that have one. */
  withDailyChannel(): Promise<string[]>;
}

export function createSettingsStorage(db: Database): SettingsStorage {
  // Safe across processes, because all of a server's interactions reach one shard.
  const cache = new LRUCache<string, GuildSettings>({ max: 10_000 });

  /** Only what an admin chose is stored, so the rest follows the defaults. */
  async function chosen(from: Database, guildId: string): Promise<Partial<GuildSettings>> {
    const row = await from
      .selectFrom('guild_settings')
      .select('settings')
      .where('guild_id', '=', guildId)
      .executeTakeFirst();
    return row ? (JSON.parse(row.settings) as Partial<GuildSettings>) : {};
  }

  return {
    async get(guildId) {
      if (guildId === null) return DEFAULT_SETTINGS;
      const cached = cache.get(guildId);
      if (cached !== undefined) return cached;
      const loaded = { ...DEFAULT_SETTINGS, ...(await chosen(db, guildId)) };
      // A change that finished during the read is the newer of the two.
      if (!cache.has(guildId)) cache.set(guildId, loaded);
      return loaded;
    },

    async change(guildId, change) {
      const merged = await db.transaction().execute(async (transaction) => {
        // Writing first takes the row's lock, so that two admins cannot undo each other.
        await transaction
          .insertInto('guild_settings')
          .values({ guild_id: guildId, settings: '{}' })
          .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ guild_id: guildId }))
          .execute();
        const settings = { ...(await chosen(transaction, guildId)), ...change };
        await transaction
          .updateTable('guild_settings')
          .set({ settings: JSON.stringify(settings) })
          .where('guild_id', '=', guildId)
          .execute();
        return { ...DEFAULT_SETTINGS, ...settings };
      });
      cache.set(guildId, merged);
      return merged;
    },

    async erase(guildId) {
      await db.deleteFrom('guild_settings').where('guild_id', '=', guildId).execute();
      cache.delete(guildId);
    },

    async withDailyChannel() {
      const rows = await db
        .selectFrom('guild_settings')
        .select('guild_id')
        .where('settings', 'like', '%"dailyChannelId":"%')
        .execute();
      return rows.map((row) => row.guild_id);
    },
  };
}
