import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { fromRow } from '../../src/store/match-row.js';
import type { MatchRow } from '../../src/store/schema.js';
import type { Table } from './table.js';

/** Gives a function that reads every match in the bot's SQLite file, beside it. */
export function matchReader({ config }: Table) {
  const db = new Sqlite(config.databaseUrl, { readonly: true });
  onTestFinished(() => void db.close());
  const query = db.prepare('select * from matches');
  return () => (query.all() as MatchRow[]).map(fromRow);
}

export const matchesIn = (table: Table) => matchReader(table)();
