import { copyFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dialectOf, openDatabase } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import { MIGRATIONS } from '../../src/store/migrations/index.js';
import { cableTo } from '../support/cable.js';
import { lacksPostgres, newSqlite, onBothDatabases, usePostgres } from '../support/databases.js';
import { scratchFolder } from '../support/table.js';
import { contentsOf, sampleMatch, storeAt } from './samples.js';

const FROM_THE_FUTURE = sql`insert into kysely_migration values ('999-later', '2099-01-01')`;

async function databaseAt(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  return db;
}

onBothDatabases((newDatabase) => {
  test('a database from a newer version is refused', async () => {
    const url = await newDatabase();
    await closingAfter(await openDatabase(url), (db) => FROM_THE_FUTURE.execute(db));
    await expect(openDatabase(url)).rejects.toThrow(/newer version of Pinflip/);
  });

  test('migrations that fail part of the way leave nothing behind', async () => {
    const url = await newDatabase();
    const run = (text: string) =>
      closingAfter(dialectOf(url).write(url), (db) => sql.raw(text).execute(db));
    await run('create table preferences (in_the_way text)');
    await expect(openDatabase(url)).rejects.toThrow(/preferences.* already exists/);
    await run('drop table preferences');
    expect(await (await storeAt(url)).matches.insert(sampleMatch('a'))).toBe(true);
  });

  test('a boolean is an error, not the end of the process', async () => {
    const db = await databaseAt(await newDatabase());
    const insert = (value: unknown) =>
      sql`insert into heartbeats values (1, ${value}, 2)`.execute(db);
    await expect(insert(true)).rejects.toThrow(/boolean|"true"/);
    await expect(insert(null)).rejects.toThrow(/null/i);
    await insert(2 ** 52 + 1);
    const { rows } =
      await sql`select beat_at, sum(beat_at) as total from heartbeats group by 1`.execute(db);
    expect(rows).toEqual([{ beat_at: 2 ** 52 + 1, total: 2 ** 52 + 1 }]);
  });
}, 'blank');

describe('SQLite', () => {
  test('a newer file keeps every byte, even as a crash left it', async () => {
    const [live, crashed] = [newSqlite(), newSqlite()];
    await FROM_THE_FUTURE.execute(await databaseAt(live));
    for (const suffix of ['', '-wal']) copyFileSync(live + suffix, crashed + suffix);
    const bytes = () => ['', '-wal'].map((suffix) => readFileSync(crashed + suffix, 'base64'));

    const before = bytes();
    await expect(openDatabase(crashed)).rejects.toThrow(/newer version/);
    expect(bytes()).toEqual(before);
  });

  test('the lock holds through relative paths and links, until the file is closed', async () => {
    const [path, links] = [newSqlite(), scratchFolder()];
    symlinkSync(path, join(links, 'file'));
    symlinkSync(dirname(path), join(links, 'folder'));
    const others = [path, relative('.', path), join(links, 'folder/pinflip.db')];

    await closingAfter(await openDatabase(join(links, 'file')), async () => {
      for (const other of others)
        await expect(openDatabase(other)).rejects.toThrow(/already using/);
    });
    await expect((await storeAt(path)).ping()).resolves.toBeUndefined();
  });

  test('a stopped bot leaves all its data in the one file, for its owner alone', async () => {
    const [path, copy] = [join(scratchFolder(), 'a b?#%é', 'games.db'), newSqlite()];
    const store = await storeAt(path);
    await store.matches.insert(sampleMatch('a'));
    await store.close();
    copyFileSync(path, copy);
    expect((await contentsOf(copy)).matches).toHaveLength(1);
    expect(statSync(path).mode & 0o077).toBe(0);
  });

  test('what is no database is named and left alone', async () => {
    const path = newSqlite();
    writeFileSync(path, 'Dear diary,'.repeat(100));
    await expect(openDatabase(path)).rejects.toThrow(/DATABASE_URL: file is not a database/);
    expect(readFileSync(path, 'utf8')).toBe('Dear diary,'.repeat(100));
    await expect(openDatabase(dirname(path))).rejects.toThrow(/is a folder/);
  });
});

describe.skipIf(lacksPostgres())('PostgreSQL', () => {
  const newDatabase = usePostgres('blank');

  test('connections that open a new database together run each migration once', async () => {
    const url = await newDatabase();
    const [db] = await Promise.all(Array.from({ length: 4 }, () => databaseAt(url)));
    const { rows } = await sql`select name from kysely_migration order by name`.execute(db!);
    expect(rows).toEqual(Object.keys(MIGRATIONS).map((name) => ({ name })));
  });

  test('a server that goes silent fails its queries, and is used again when it answers', async () => {
    const cable = await cableTo(await newDatabase());
    const store = await storeAt(cable.url);
    await Promise.all([store.ping(), store.ping()]);

    // Two of these find a connection open, and the third has to make one.
    cable.silence();
    const tries = [store.ping(), store.matches.insert(sampleMatch('a')), store.ping()];
    for (const result of await Promise.allSettled(tries)) {
      expect(result).toMatchObject({ reason: { message: expect.stringMatching(/timeout/) } });
    }
    cable.mend();
    expect(await Promise.all([store.matches.get('a'), store.ping()])).toEqual([null, undefined]);
  });

  test('a connection that the server ends is replaced, idle or in a transaction', async () => {
    const db = await databaseAt(await newDatabase());
    const cutOthers = sql`select pg_terminate_backend(pid, 1000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`;
    await Promise.all([1, 2, 3].map(() => sql`select 1`.execute(db)));
    const cutShort = db.transaction().execute(() => cutOthers.execute(db));
    await expect(cutShort).rejects.toThrow(/connection/i);
    expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
  });

  test('a URL that does not work is explained without its password', async () => {
    const url = Object.assign(new URL(await newDatabase()), { password: 'hunter2' });
    const faulty = [
      Object.assign(new URL(url), { pathname: 'missing' }).href,
      url.href.replace('hunter2', 'hunter2#/'),
      url.href.replace('postgres', 'mysql'),
    ];
    for (const each of faulty) {
      await expect(openDatabase(each)).rejects.toThrow(/^Cannot open the database(?!.*hunter2)/s);
    }
  });
});
