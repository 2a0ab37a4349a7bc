import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { requireAccess } from './access.js';
import { BATCH_ROWS, type AnyRow, type Dialect } from './dialect.js';
import { noteDamage } from './health.js';
import { takeLock } from './lock.js';
import type { Database, Tables } from './schema.js';

const PRAGMAS = [
  'journal_mode = wal',
  // A save outlives a crash of the process. docs/operating.md says what a power cut can take.
  'synchronous = normal',
  'foreign_keys = on',
  // A member who is erased leaves nothing in the file's free space.
  'secure_delete = on',
];

/** The file holds secret codes and members' ids. */
export const OWNER_ONLY = 0o600;

/** Kysely assumes that SQLite cannot undo a schema change, and would let a crash leave half of one. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** libsql aborts the whole process when it is handed a boolean. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    const type = typeof value;
    if (value !== null && type !== 'string' && type !== 'number' && type !== 'bigint') {
      throw new TypeError(`SQLite cannot store a value of type ${type}`);
    }
  }
  return parameters;
}

function prepare(connection: Sqlite.Database, text: string): SqliteStatement {
  const statement = connection.prepare(text) as SqliteStatement;
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(checked(parameters)),
    run: (parameters) => statement.run(checked(parameters)),
    iterate: (parameters) => statement.iterate(checked(parameters)),
  };
}

function wrap(connection: Sqlite.Database, close: () => void): Database {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(connection, text),
  });
  const database: SqliteDatabase = {
    prepare: (text) => statements.memo(text),
    get inTransaction() {
      return connection.inTransaction;
    },
    close() {
      statements.clear();
      close();
    },
  };
  const db: Database = new Kysely<Tables>({
    log: (event) => (event.level === 'error' ? noteDamage(db, event.error) : undefined),
    dialect: {
      createDriver: () => new SqliteDriver({ database }),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return db;
}

function connect(path: string, mode: 'ro' | 'rw'): Sqlite.Database {
  if (statSync(path).isDirectory()) throw new Error(`${path} is a folder, not a file`);
  const connection = new Sqlite(`${pathToFileURL(path).href}?mode=${mode}`);
  connection.exec('pragma busy_timeout = 1000');
  return connection;
}

export const sqlite: Dialect = {
  read(path) {
    requireAccess(path, 'read');
    if (!existsSync(path)) return null;
    // A crash while the file was being set up leaves a journal, which only a writer can undo.
    const connection = connect(path, existsSync(`${path}-journal`) ? 'rw' : 'ro');
    return wrap(connection, () => connection.close());
  },

  write(path) {
    requireAccess(path, 'write');
    mkdirSync(dirname(resolve(path)), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
    const release = takeLock(path);
    try {
      const connection = connect(path, 'rw');
      for (const pragma of PRAGMAS) connection.exec(`pragma ${pragma}`);
      return wrap(connection, () => {
        try {
          // libsql closes only once its statements are collected, too late to empty the log.
          connection.exec('pragma wal_checkpoint(truncate)');
        } finally {
          connection.close();
          release();
        }
      });
    } catch (error) {
      release();
      throw error;
    }
  },

  serve: (db) => Promise.resolve(db),

  async tables(db) {
    const { rows } = await sql<{ name: string }>`
      select name from sqlite_master
      where type = 'table' and name not like 'sqlite%' order by rowid`.execute(db);
    return rows.map(({ name }) => name);
  },

  snapshot: (db, work) => db.transaction().execute(work),

  async *batches(frozen, table) {
    let batch: AnyRow[] = [];
    const everything = frozen.selectFrom(sql.table(table).as('source')).selectAll();
    for await (const row of everything.stream()) {
      if (batch.push(row) < BATCH_ROWS) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  },
};
