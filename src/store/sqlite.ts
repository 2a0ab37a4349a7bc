import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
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
import type Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { requireAccess } from './access.js';
import { BATCH_ROWS, type AnyRow, type Dialect } from './dialect.js';
import { createFlusher, type Flusher } from './flush.js';
import { noteDamage } from './health.js';
import { openLibsql } from './libsql.js';
import { takeLock } from './lock.js';
import type { Database, Tables } from './schema.js';

const PRAGMAS = [
  'journal_mode = wal',
  // Commits are flushed all the same, by `FlushingDriver`.
  'synchronous = normal',
  'foreign_keys = on',
  // A member who is erased leaves nothing in the file's free space.
  'secure_delete = on',
];

/**
 * What a restart repairs by itself rides with the next flush, which halves the flushes of a move.
 * For `begin` and `commit`, libsql repeats the count of changes of the statement before.
 */
const NEEDS_NO_FLUSH = /^(?:update "boards"|insert into "heartbeats"|begin|commit|rollback)/;

/** The file holds secret codes and members' ids. */
export const OWNER_ONLY = 0o600;

/** Kysely assumes that SQLite cannot undo a schema change, and would let a crash leave half of one. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Frees the connection for others at once, but keeps its caller waiting for the disk. */
class FlushingDriver extends SqliteDriver {
  constructor(
    database: SqliteDatabase,
    private readonly flusher: Flusher | undefined,
  ) {
    super({ database });
  }

  override async releaseConnection(): Promise<void> {
    await Promise.all([this.flusher?.settle(), super.releaseConnection()]);
  }

  override async destroy(): Promise<void> {
    await this.flusher?.close();
    await super.destroy();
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

function prepare(connection: Sqlite.Database, text: string, flusher?: Flusher): SqliteStatement {
  const statement = connection.prepare(text) as SqliteStatement;
  const returnsWrites = /\breturning\b/i.test(text);
  const needsFlush = !NEEDS_NO_FLUSH.test(text);
  return {
    reader: statement.reader,
    all(parameters) {
      const rows = statement.all(checked(parameters));
      if (returnsWrites && rows.length > 0) flusher?.noteWrite(parameters);
      else flusher?.noteRead(rows);
      return rows;
    },
    run(parameters) {
      const result = statement.run(checked(parameters));
      if (needsFlush && result.changes > 0) flusher?.noteWrite(parameters);
      return result;
    },
    iterate: (parameters) => statement.iterate(checked(parameters)),
  };
}

function wrap(connection: Sqlite.Database, close: () => void, flusher?: Flusher): Database {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(connection, text, flusher),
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
      createDriver: () => new FlushingDriver(database, flusher),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return db;
}

function connect(path: string, mode: 'ro' | 'rw'): Sqlite.Database {
  if (statSync(path).isDirectory()) throw new Error(`${path} is a folder, not a file`);
  const connection = openLibsql(`${pathToFileURL(path).href}?mode=${mode}`);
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
      const close = (): void => {
        try {
          // libsql closes only once its statements are collected, too late to empty the log.
          connection.exec('pragma wal_checkpoint(truncate)');
        } finally {
          connection.close();
          release();
        }
      };
      return wrap(connection, close, createFlusher(`${realpathSync(path)}-wal`));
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
