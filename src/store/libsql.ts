import { createRequire } from 'node:module';
import type Sqlite from 'libsql';

const require = createRequire(import.meta.url);

/** Loads libsql only now, so that PostgreSQL can be used where its native module cannot. */
export function openLibsql(location: string): Sqlite.Database {
  const Libsql = require('libsql') as typeof Sqlite;
  return new Libsql(location);
}
