import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { copyDatabase } from '../../src/store/copy.js';
import { dialectOf, migrate, openDatabase } from '../../src/store/database.js';
import { BATCH_ROWS, closingAfter } from '../../src/store/dialect.js';
import { toRow } from '../../src/store/match-row.js';
import { textOf } from '../../src/stand-in/index.js';
import { newSqlite, onBothDatabases } from '../support/databases.js';
import { launch } from '../support/process.js';
import { setTable } from '../support/table.js';
import { ANN, contentsOf, sampleMatch, storeAt } from './samples.js';

/** More than two batches, in a table and in one that refers to it. */
const MANY = 2 * BATCH_ROWS + 1;

async function filled(url: string, count = MANY) {
  const ids = Array.from({ length: count }, (_, n) => `match-${n}`);
  await closingAfter(await openDatabase(url), async (db) => {
    await db
      .insertInto('matches')
      .values(ids.map((id) => toRow(sampleMatch(id))))
      .execute();
    await db
      .insertInto('match_members')
      .values(ids.map((id) => ({ member_id: ANN, match_id: id })))
      .execute();
  });
  return url;
}

onBothDatabases((newDatabase) => {
  test('copy-database moves every row from a SQLite file, and prints the counts', async () => {
    const [from, to] = [await filled(newSqlite()), await newDatabase()];
    const before = readFileSync(from);
    expect(await launch({ args: ['copy-database', from, to] }).exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`matches\t${MANY}\nmatch_members\t${MANY}\n`),
    });
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
    expect(readFileSync(from).equals(before)).toBe(true);
  });

  test('copy-database leaves alone a database that holds data', async () => {
    const [from, to] = [await filled(newSqlite(), 2), await filled(await newDatabase(), 1)];
    const before = await contentsOf(to);
    await expect(copyDatabase(from, to)).rejects.toThrow(/already holds data, in matches/);
    expect(await contentsOf(to)).toEqual(before);
  });

  test('copy-database keeps nothing if a count comes out wrong', async () => {
    const [from, to] = [await filled(newSqlite(), 2), await newDatabase()];
    const swallow = to.includes('://')
      ? 'create rule swallow as on insert to match_members do instead nothing'
      : 'create trigger swallow before insert on match_members begin select raise(ignore); end';
    await closingAfter(await openDatabase(to), (db) => sql.raw(swallow).execute(db));
    await expect(copyDatabase(from, to)).rejects.toThrow('match_members has 0 of its 2 rows');
    expect(Object.values(await contentsOf(to)).flat()).toEqual([]);
  });

  test('a backup made during writes holds one moment', async () => {
    const [url, file] = [await filled(await newDatabase()), newSqlite()];
    const { matches } = await storeAt(url);
    let isDone = false;
    const backup = launch({ args: ['backup', file], environment: { DATABASE_URL: url } });
    void backup.exited.then(() => (isDone = true));
    for (let n = 0; !isDone; n += 1) {
      await matches.insert(sampleMatch(`new-${n}`));
      await new Promise((resolve) => setTimeout(resolve, 1));
    }

    expect(await backup.exited).toMatchObject({ code: 0 });
    expect(readdirSync(dirname(file))).toEqual(['pinflip.db']);
    expect(statSync(file).mode & 0o077).toBe(0);
    const saved = await contentsOf(file);
    expect(saved.matches?.length).toBeGreaterThan(MANY);
    expect(saved.match_members).toHaveLength(saved.matches!.length);
  });

  // Only Linux lists a process's open files.
  test.runIf(process.platform === 'linux')(
    'a backup is closed before it is renamed, as Windows demands',
    async () => {
      const [url, file] = [await filled(await newDatabase(), 1), newSqlite()];
      await backUp(url, file);
      const open = readdirSync('/proc/self/fd')
        .map((fd) => `/proc/self/fd/${fd}`)
        .filter((link) => existsSync(link))
        .map((link) => readlinkSync(link));
      expect(open.filter((path) => path.startsWith(dirname(file)))).toEqual([]);
    },
  );

  test('a game backed up while the bot runs goes on after a restore', async () => {
    const [file, restored] = [newSqlite(), await newDatabase()];
    const table = await setTable({ environment: { DATABASE_URL: await newDatabase() } });
    table.rigSecret('wwbb');
    await table.ann.type('/mastermind guess rrgg');
    await backUp(table.config.databaseUrl, file);
    await table.ann.type('/mastermind guess yyyy');

    await table.restart(async () => {
      await copyDatabase(file, restored);
      Object.assign(table.config, { databaseUrl: restored });
    });
    const turn = await table.ann.type('/mastermind guess wwbb');
    await table.discord.until(() => textOf(turn.current()).includes('cracked in 2 guesses'));
    expect(textOf(turn.current())).toContain('`rrgg` 0 black, 0 white');
  });

  test('a backup by a newer program keeps the older tables as they are', async () => {
    const [url, file] = [await newDatabase(), newSqlite()];
    await closingAfter(dialectOf(url).write(url), (db) => migrate(db, '001-matches'));
    await backUp(url, file);
    for (const each of [url, file]) {
      expect(Object.keys(await contentsOf(each))).toEqual([
        'matches',
        'match_members',
        'heartbeats',
      ]);
    }
  });
}, 'blank');

describe('refusals', () => {
  test("a server's address without its scheme is no file to copy to, and is not repeated", async () => {
    const from = newSqlite();
    await storeAt(from).then((store) => store.close());
    for (const to of ['ann:hunter2@db/pinflip', 'host=db password=hunter2']) {
      await expect(copyDatabase(from, to)).rejects.toThrow(/^Nothing was copied(?!.*hunter2)/);
      await expect(backUp(from, to)).rejects.toThrow(/^No backup was made(?!.*hunter2)/);
    }
  });

  test('a backup never replaces a file', async () => {
    const [url, file] = [await filled(newSqlite(), 1), newSqlite()];
    writeFileSync(file, 'precious');
    await expect(backUp(url, file)).rejects.toThrow(/already exists/);
    await expect(backUp(url, url)).rejects.toThrow(/already exists/);
    expect(readFileSync(file, 'utf8')).toBe('precious');
  });

  test('a missing database is not made, and nothing is written for it', async () => {
    const [missing, file] = [newSqlite(), newSqlite()];
    await expect(backUp(missing, file)).rejects.toThrow(/there is no database at/);
    await expect(copyDatabase(missing, file)).rejects.toThrow(/there is no database at/);
    expect([missing, file].flatMap((path) => readdirSync(dirname(path)))).toEqual([]);
  });

  test('copy-database waits for the bot to be stopped', async () => {
    const from = newSqlite();
    await storeAt(from);
    await expect(copyDatabase(from, newSqlite())).rejects.toThrow(/Stop that one first/);
  });
});
