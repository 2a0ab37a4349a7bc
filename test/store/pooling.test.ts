import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { dialectOf, openDatabase } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import type { Database } from '../../src/store/schema.js';
import { lacksPostgres, newSqlite, usePostgres } from '../support/databases.js';
import { lacksPgBouncer, throughPgBouncer } from '../support/pgbouncer.js';
import { setTable } from '../support/table.js';

async function databaseAt(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  return db;
}

const valueIn = async (db: Database, expression: string) =>
  (await sql<{ value: unknown }>`select (${sql.raw(expression)}) as value`.execute(db)).rows[0]!
    .value;

/** As another program would see it. */
const valueAt = (url: string, expression: string) =>
  closingAfter(dialectOf(url).read(url)!, (db) => valueIn(db, expression));

const TIMEOUT = `current_setting('statement_timeout')`;

describe.skipIf(lacksPostgres())('PostgreSQL', () => {
  const newDatabase = usePostgres('blank');

  test('DATABASE_POOL_SIZE caps the connections, and one is enough to play', async () => {
    const DATABASE_URL = await newDatabase();
    const { ann, discord } = await setTable({
      environment: { DATABASE_URL, DATABASE_POOL_SIZE: '1' },
    });
    const players = ['a', 'b', 'c'].map((name) => discord.member(name).in(discord.channel(name)));
    const turns = await Promise.all(
      [ann, ...players].map((player) => player.type('/mastermind guess rrgg')),
    );
    for (const { text } of turns) expect(text).toContain('`rrgg`');
    const others = `select count(*) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`;
    expect(await valueAt(DATABASE_URL, others)).toBe(1);
  });

  describe.skipIf(lacksPgBouncer())('behind PgBouncer in transaction mode', () => {
    test('a game is played and backed up', async () => {
      const DATABASE_URL = await throughPgBouncer(await newDatabase());
      const { ann, rigSecret } = await setTable({ environment: { DATABASE_URL } });
      rigSecret('wwbb');
      await ann.type('/mastermind guess rrgg');
      expect((await ann.type('/mastermind guess wbwb')).text).toContain('`rrgg` 0 black, 0 white');
      expect((await backUp(DATABASE_URL, newSqlite())).get('matches')).toBe(1);
    });

    test('processes that migrate together leave no lock behind', async () => {
      const url = await throughPgBouncer(await newDatabase());
      await Promise.all([1, 2, 3, 4].map(() => databaseAt(url)));
      const locks = `select count(*) from pg_locks join pg_database on oid = database
        where locktype = 'advisory' and datname = current_database()`;
      expect(await valueAt(url, locks)).toBe(0);
    });

    test.each([
      ['refuses', ''],
      ['ignores', 'statement_timeout,idle_in_transaction_session_timeout'],
    ])('the limits hold, for us alone, when it %s start-up parameters', async (_, ignored) => {
      const settings = ['default_pool_size = 1', `ignore_startup_parameters = ${ignored}`];
      const url = await throughPgBouncer(await newDatabase(), ...settings);
      const db = await databaseAt(url);
      expect(await valueIn(db, TIMEOUT)).toBe('1800ms');
      expect(await db.transaction().execute((inside) => valueIn(inside, TIMEOUT))).toBe('1800ms');
      expect(await valueAt(url, TIMEOUT)).toBe('0');
    });

    test("the URL's own limit stops a statement, and the connection goes on", async () => {
      const url = await throughPgBouncer(await newDatabase(), 'default_pool_size = 1');
      const db = await databaseAt(`${url}?statement_timeout=300`);
      await expect(valueIn(db, 'pg_sleep(1)')).rejects.toThrow(/statement timeout/);
      expect(await valueIn(db, TIMEOUT)).toBe('300ms');
    });
  });
});
