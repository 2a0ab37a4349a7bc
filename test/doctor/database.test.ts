import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { dialectOf, migrate, openDatabase, versionOf } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import { lacksPostgres, newSqlite, onBothDatabases, usePostgres } from '../support/databases.js';
import { lacksPgBouncer, throughPgBouncer } from '../support/pgbouncer.js';
import { diagnose } from './support.js';

const run = async (url: string, statement: string) =>
  closingAfter(await openDatabase(url), (db) => sql.raw(statement).execute(db));

onBothDatabases((newDatabase) => {
  test('older tables are reported, and not migrated', async () => {
    const DATABASE_URL = await newDatabase();
    const dialect = dialectOf(DATABASE_URL);
    await closingAfter(dialect.write(DATABASE_URL), (db) => migrate(db, '001-matches'));
    expect(await diagnose({ DATABASE_URL })).toMatch(/^warn .*\(002-settings, .*backup first/m);
    const version = closingAfter(dialect.read(DATABASE_URL)!, (db) => versionOf(db, dialect));
    expect(await version).toBe('001-matches');
  });

  test('newer tables fail', async () => {
    const DATABASE_URL = await newDatabase();
    await run(DATABASE_URL, `insert into kysely_migration values ('999-later', '2099-01-01')`);
    expect(await diagnose({ DATABASE_URL })).toMatch(/^fail .*newer version/m);
  });
}, 'blank');

test('a damaged SQLite file fails', async () => {
  const DATABASE_URL = newSqlite();
  await run(DATABASE_URL, 'select 1');
  const bytes = readFileSync(DATABASE_URL);
  writeFileSync(DATABASE_URL, bytes.fill(0xff, bytes.length - 4096));
  expect(await diagnose({ DATABASE_URL })).toMatch(/^fail .*restore a backup/m);
});

test("a server's address without its scheme is not printed", async () => {
  const lines = await diagnose({ DATABASE_URL: 'pinflip:hunter2@db/pinflip' });
  expect(lines).toMatch(/^fail .*a URL that begins postgres:/m);
  expect(lines).not.toContain('hunter2');
});

describe.skipIf(lacksPostgres())('PostgreSQL', () => {
  const newDatabase = usePostgres('blank');

  test.each([
    ['default_transaction_read_only=on', /^fail PostgreSQL is read-only/m],
    ['role=pg_read_all_data', /^fail .*may not create tables/m],
  ])('with %s fails', async (setting, line) => {
    const DATABASE_URL = `${await newDatabase()}?options=${encodeURIComponent(`-c ${setting}`)}`;
    expect(await diagnose({ DATABASE_URL })).toMatch(line);
  });

  test('with a wrong password fails, and does not quote it', async () => {
    const url = Object.assign(new URL(await newDatabase()), { password: 'hunter2', pathname: 'a' });
    const lines = await diagnose({ DATABASE_URL: url.href });
    expect(lines).toMatch(/^fail Cannot use the database/m);
    expect(lines).not.toContain('hunter2');
  });

  test.skipIf(lacksPgBouncer())('is reached through PgBouncer', async () => {
    const DATABASE_URL = await throughPgBouncer(await newDatabase());
    expect(await diagnose({ DATABASE_URL })).toMatch(/can be written.*\nok +The database is empty/);
  });
});
