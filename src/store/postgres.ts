import {
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  sql,
  type DialectAdapter,
  type PostgresPool,
} from 'kysely';
import type pg from 'pg';
import { SECOND } from '../core/time.js';
import { BATCH_ROWS, type AnyRow, type Dialect } from './dialect.js';
import type { ServerLimits } from './postgres-pool.js';
import type { Database, Tables } from './schema.js';

/** A database that is gone or stuck must fail in time for a refusal inside Discord's 3 seconds. */
const PROMPT: pg.PoolConfig = { connectionTimeoutMillis: 2 * SECOND, query_timeout: 2 * SECOND };

const PATIENT: pg.PoolConfig = { connectionTimeoutMillis: 10 * SECOND };

/** Kysely locks the session, and a pooler may hand its unlocking to another, leaving it locked. */
class TransactionLock extends PostgresAdapter {
  /** Opens the migrations' transaction early. Their own `begin` then changes nothing. */
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(hashtext('pinflip migrations'))`.execute(db);
  }

  override async releaseMigrationLock(): Promise<void> {}
}

class PoolerSafeDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionLock();
  }
}

function connect(url: string, config: pg.PoolConfig, eachTransaction?: ServerLimits): Database {
  // Loaded late, so that a bot on SQLite does without pg.
  const pool = (): Promise<PostgresPool> =>
    import('./postgres-pool.js').then((it) => it.createPool(url, config, eachTransaction));
  return new Kysely<Tables>({ dialect: new PoolerSafeDialect({ pool }) });
}

async function areInForce(db: Database, limits: ServerLimits): Promise<boolean> {
  const { rows } = await sql<{ name: string; setting: string }>`
    select name, setting from pg_settings where name = any(${Object.keys(limits)})`.execute(db);
  return rows.every(({ name, setting }) => Number(setting) === limits[name]);
}

export const postgres: Dialect = {
  read: (url) => connect(url, PATIENT),
  write: (url) => connect(url, PATIENT),

  async serve(db, url, poolSize) {
    await db.destroy();
    const { limits } = (await import('./postgres-pool.js')).readUrl(url);
    const config = { ...PROMPT, max: poolSize };
    // Limits sent on connecting cost nothing later, but a pooler refuses them or drops them.
    const direct = connect(url, { ...config, ...limits });
    if (await areInForce(direct, limits).catch(() => false)) return direct;
    await direct.destroy();
    const pooled = connect(url, config, limits);
    // Or the bot would say that it is online, and then refuse every move.
    await sql`select 1`.execute(pooled).catch(async (error: unknown) => {
      await pooled.destroy();
      throw error;
    });
    return pooled;
  },

  async tables(db) {
    const { rows } = await sql<{ name: string }>`
      select relname as name from pg_class
      where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(current_schema()))
      order by oid`.execute(db);
    return rows.map(({ name }) => name);
  },

  snapshot: (db, work) =>
    db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),

  async *batches(frozen, table) {
    await sql`declare source no scroll cursor for select * from ${sql.table(table)}`.execute(
      frozen,
    );
    for (;;) {
      const { rows } = await sql<AnyRow>`fetch ${sql.lit(BATCH_ROWS)} from source`.execute(frozen);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close source`.execute(frozen);
  },
};
