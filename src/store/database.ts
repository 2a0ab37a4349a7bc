import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, Migrator, SqliteDialect, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import { messageOf, UserError } from '../core/user-error.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Database, Tables } from './schema.js';

function openSqlite(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  sqlite.exec('pragma busy_timeout = 1000; pragma journal_mode = wal; pragma foreign_keys = on');
  return sqlite as SqliteDatabase;
}

/** Opens the database, creating it if need be, and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Database> {
  try {
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: openSqlite(url) }) });
    const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error !== undefined) throw error;
    return db;
  } catch (error) {
    throw new UserError(`Cannot open the database at DATABASE_URL: ${messageOf(error)}`);
  }
}
