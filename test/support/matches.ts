import Sqlite from 'libsql';
import { fromRow } from '../../src/store/match-row.js';
import type { MatchRow } from '../../src/store/schema.js';
import type { Table } from './table.js';

/** Every match in the bot's SQLite file, read beside it. */
export function matchesIn({ config }: Table) {
  const db = new Sqlite(config.databaseUrl, { readonly: true });
  const rows = db.prepare('select * from matches').all() as MatchRow[];
  db.close();
  return rows.map(fromRow);
}
