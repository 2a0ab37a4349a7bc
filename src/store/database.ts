import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from 'kysely';
import { messageOf, UserError } from '../core/user-error.js';
import { requireAccess } from './access.js';
import { closingAfter, type Dialect } from './dialect.js';
import { isFilePath, isPostgresUrl, WHAT_A_DATABASE_IS } from './location.js';
import { MIGRATIONS } from './migrations/index.js';
import { postgres } from './postgres.js';
import type { Database } from './schema.js';
import { sqlite } from './sqlite.js';

export function dialectOf(url: string): Dialect {
  if (isPostgresUrl(url)) return postgres;
  if (isFilePath(url)) return sqlite;
  throw new Error(`give ${WHAT_A_DATABASE_IS}`);
}

/** Turns any failure into one for the operator. The drivers' messages hold no password. */
export async function explaining<Value>(what: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    // A host with several addresses fails with one error for each, and no message of its own.
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    throw new UserError(`${what}: ${messageOf(cause)}`);
  }
}

/** The last migration that was run, or null in a new database. Throws if it is not one of ours. */
export async function versionOf(db: Database, dialect: Dialect): Promise<string | null> {
  if (!(await dialect.tables(db)).includes(DEFAULT_MIGRATION_TABLE)) return null;
  const { rows } = await sql<{ name: string }>`
    select name from ${sql.table(DEFAULT_MIGRATION_TABLE)} order by name`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Error(
      'it was written by a newer version of Pinflip, and has been left untouched. ' +
        'Upgrade Pinflip, or restore a backup made by this version.',
    );
  }
  return rows.at(-1)?.name ?? null;
}

/** All or nothing. Of processes that start together, one migrates while the others wait. */
export async function migrate(db: Database, upTo?: string): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const migrator = new Migrator({ db, provider });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error !== undefined) throw error;
}

/** Opens the database, creating it if need be, and brings its tables up to date. */
export function openDatabase(url: string, poolSize?: number): Promise<Database> {
  return explaining('Cannot open the database at DATABASE_URL', async () => {
    const dialect = dialectOf(url);
    if (dialect === sqlite) requireAccess(url, 'write');
    // Merely opening a SQLite file for writing can change its bytes.
    const reader = dialect.read(url);
    if (reader !== null) await closingAfter(reader, (db) => versionOf(db, dialect));

    const db = dialect.write(url);
    try {
      await migrate(db);
    } catch (error) {
      await db.destroy();
      throw error;
    }
    return dialect.serve(db, url, poolSize);
  });
}
