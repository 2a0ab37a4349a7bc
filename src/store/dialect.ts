import type { Database } from './schema.js';

export type AnyRow = Record<string, unknown>;

/** Few enough that a batch of the widest table stays under each database's limit on parameters. */
export const BATCH_ROWS = 500;

/** All that differs between SQLite and PostgreSQL. The store's own queries run on both. */
export interface Dialect {
  /** A connection that changes nothing. Null if there is nothing there to read. */
  read(url: string): Database | null;
  /** For migrations and copies, which may take as long as they need. */
  write(url: string): Database;
  /** Turns a connection from `write` into one fit for answering players. */
  serve(db: Database, url: string, poolSize?: number): Promise<Database>;
  /** In the order of their making, which puts a table after those that it refers to. */
  tables(db: Database): Promise<string[]>;
  /** Runs `work` on the data as it stood at one moment. */
  snapshot<Value>(db: Database, work: (frozen: Database) => Promise<Value>): Promise<Value>;
  /** A whole table, from inside a snapshot. */
  batches(frozen: Database, table: string): AsyncIterable<AnyRow[]>;
}

export async function closingAfter<Value>(
  db: Database,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
