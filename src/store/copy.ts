import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from 'kysely';
import { dialectOf, explaining, migrate, versionOf } from './database.js';
import { closingAfter, type AnyRow, type Dialect } from './dialect.js';
import { requireUnused } from './lock.js';
import type { Database } from './schema.js';
import { sqlite } from './sqlite.js';

/** The number of rows in each table. */
export type Counts = ReadonlyMap<string, number>;

/** A database of ours that is open for reading. */
export interface Source {
  readonly db: Database;
  readonly dialect: Dialect;
  readonly version: string;
}

const BOOKKEEPING: readonly string[] = [DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE];

export async function countRows(db: Database, dialect: Dialect): Promise<Counts> {
  const counts = new Map<string, number>();
  for (const table of await dialect.tables(db)) {
    if (BOOKKEEPING.includes(table)) continue;
    const { rows } = await sql<{ total: number }>`
      select count(*) as total from ${sql.table(table)}`.execute(db);
    counts.set(table, rows[0]?.total ?? 0);
  }
  return counts;
}

export async function withSource<Value>(
  url: string,
  work: (source: Source) => Promise<Value>,
): Promise<Value> {
  const dialect = dialectOf(url);
  const reader = dialect.read(url);
  if (reader === null) throw new Error(`there is no database at ${url}`);
  return closingAfter(reader, async (db) => {
    const version = await versionOf(db, dialect);
    if (version === null) throw new Error('it holds no tables of Pinflip');
    return work({ db, dialect, version });
  });
}

async function requireRoom(db: Database, dialect: Dialect, version: string): Promise<void> {
  const own = await versionOf(db, dialect);
  const filled = [...(await countRows(db, dialect))].find(([, rows]) => rows > 0);
  if (filled !== undefined) {
    throw new Error(`it already holds data, in ${filled[0]}. Give a new, empty database.`);
  }
  if (own !== null && own > version) {
    throw new Error("its tables are newer than the source's. Give a new, empty database.");
  }
}

async function insert(db: Database, table: string, rows: readonly AnyRow[]): Promise<void> {
  await db.withTables<Record<string, AnyRow>>().insertInto(table).values(rows).execute();
}

/** Copies one moment of `source`, at its own version, in one transaction. */
export async function copyInto(source: Source, url: string): Promise<Counts> {
  const dialect = dialectOf(url);
  const reader = dialect.read(url);
  if (reader !== null) await closingAfter(reader, (db) => requireRoom(db, dialect, source.version));

  async function fill(frozen: Database, target: Database): Promise<Counts> {
    const expected = await countRows(frozen, source.dialect);
    const tables = (await dialect.tables(target)).filter((table) => expected.has(table));
    for (const table of tables) {
      for await (const rows of source.dialect.batches(frozen, table)) {
        await insert(target, table, rows);
      }
    }
    const copied = await countRows(target, dialect);
    for (const table of tables) {
      if (copied.get(table) === expected.get(table)) continue;
      throw new Error(`${table} has ${copied.get(table)} of its ${expected.get(table)} rows`);
    }
    return copied;
  }

  return closingAfter(dialect.write(url), async (db) => {
    await migrate(db, source.version);
    return source.dialect.snapshot(source.db, (frozen) =>
      db.transaction().execute((target) => fill(frozen, target)),
    );
  });
}

/** Changes nothing at `from`, and refuses a `to` that holds data. */
export function copyDatabase(from: string, to: string): Promise<Counts> {
  return explaining('Cannot read the database to copy', () => {
    // Moves made during the copy would be left behind.
    if (dialectOf(from) === sqlite) requireUnused(from);
    return withSource(from, (source) =>
      explaining('Nothing was copied to the new database', () => copyInto(source, to)),
    );
  });
}
