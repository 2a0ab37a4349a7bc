import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { SECOND } from '../core/time.js';
import { BATCH_ROWS, type AnyRow, type Dialect } from './dialect.js';
import type { Database, Tables } from './schema.js';

/** A database that is gone or stuck must fail in time for a refusal inside Discord's 3 seconds. */
const PROMPT: pg.PoolConfig = {
  connectionTimeoutMillis: 2 * SECOND,
  // The server gives up first, so that a refused move is not saved afterwards.
  statement_timeout: 1.8 * SECOND,
  query_timeout: 2 * SECOND,
  // A process that freezes must not keep rows locked from the others.
  idle_in_transaction_session_timeout: 10 * SECOND,
};

const PATIENT: pg.PoolConfig = { connectionTimeoutMillis: 10 * SECOND };

/** Times, counts and sums all fit a double. Discord's ids do not, and are stored as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** Drops the connection when a query goes unanswered, or the next would queue behind it. */
function dropWhenSilent(client: pg.PoolClient): void {
  const query = client.query.bind(client) as (text: string, values: unknown[]) => Promise<unknown>;
  const guarded: typeof query = (text, values) =>
    query(text, values).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError)) void client.end();
      throw error;
    });
  Object.assign(client, { query: guarded });
}

function connect(url: string, limits: pg.PoolConfig): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'pinflip',
    keepAlive: true,
    types,
    ...limits,
  });
  // An error event with no listener ends the process. The query that it spoils reports it, and the
  // pool opens a new connection when one is next wanted.
  pool.on('error', () => {});
  pool.on('connect', (client) => dropWhenSilent(client.on('error', () => {})));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export const postgres: Dialect = {
  read: (url) => connect(url, PATIENT),
  write: (url) => connect(url, PATIENT),

  async serve(db, url) {
    await db.destroy();
    return connect(url, PROMPT);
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
