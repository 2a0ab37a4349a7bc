// Only reads, and takes no lock, so that a running bot does not notice.

import { statfsSync } from 'node:fs';
import { resolve } from 'node:path';
import { sql } from 'kysely';
import { nearestExisting, requireAccess } from '../store/access.js';
import { versionOf } from '../store/database.js';
import { closingAfter, type Dialect } from '../store/dialect.js';
import { MIGRATIONS } from '../store/migrations/index.js';
import { postgres } from '../store/postgres.js';
import type { Link } from '../store/postgres-tls.js';
import type { Database } from '../store/schema.js';
import { sqlite } from '../store/sqlite.js';
import { fail, ok, warn, type Finding, type Findings } from './finding.js';

const LITTLE_ROOM_MB = 100;

/** A move takes a few statements, and must be answered in three seconds. */
const SLOW_MS = 100;

const LINKS: Readonly<Record<Link, Finding>> = {
  verified: ok("The link to PostgreSQL is encrypted, and the server's certificate is verified."),
  local: ok('The link to PostgreSQL is not encrypted, and does not leave this machine.'),
  unverified: warn(
    'The link to PostgreSQL is encrypted, but any certificate is accepted. Use sslmode=verify-full.',
  ),
  clear: warn(
    'The link to PostgreSQL is not encrypted. Unless the network is private, remove sslmode=disable.',
  ),
};

async function checkMigrations(db: Database, dialect: Dialect): Promise<Finding> {
  const version = await versionOf(db, dialect);
  if (version === null) return ok('The database is empty. The first start makes its tables.');
  const due = Object.keys(MIGRATIONS).filter((name) => name > version);
  if (due.length === 0) return ok(`The tables are up to date, at migration ${version}.`);
  return warn(`The next start migrates the tables (${due.join(', ')}). Run pinflip backup first.`);
}

function checkRoom(file: string): Finding {
  const { bavail, bsize } = statfsSync(nearestExisting(file));
  const free = Math.floor((bavail * bsize) / 1e6);
  if (free >= LITTLE_ROOM_MB) return ok(`${file} can be written, with ${free} MB free.`);
  return (free === 0 ? fail : warn)(`The disk of ${file} has ${free} MB free. Make room on it.`);
}

async function checkPages(db: Database): Promise<Finding> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0]?.quick_check === 'ok') return ok('The file is sound.');
  return fail('The database file is damaged. Stop the bot and restore a backup.');
}

export async function* checkSqlite(path: string): Findings {
  requireAccess(path, 'write');
  const reader = sqlite.read(path);
  yield checkRoom(resolve(path));
  if (reader === null) yield ok('There is no database yet. The first start makes it.');
  else {
    yield* await closingAfter(reader, async (db) => [
      await checkPages(db),
      await checkMigrations(db, sqlite),
    ]);
  }
}

async function checkRights(db: Database): Promise<Finding> {
  const started = performance.now();
  const { rows } = await sql<{ frozen: boolean; creates: boolean | null; writes: boolean | null }>`
    select current_setting('transaction_read_only') = 'on' as frozen,
      has_schema_privilege(current_schema(), 'create') as creates,
      (select bool_and(has_table_privilege(oid, privilege))
        from pg_class, unnest(array['select', 'insert', 'update', 'delete']) as privilege
        where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(current_schema()))
      ) as writes`.execute(db);
  const ms = Math.round(performance.now() - started);
  const { frozen, creates, writes } = rows[0] ?? {};
  if (frozen) return fail('PostgreSQL is read-only. Point DATABASE_URL at a writable primary.');
  if (!creates || writes === false) {
    const verb = creates ? 'write' : 'create';
    return fail(`The user in DATABASE_URL may not ${verb} tables. Connect as the owner.`);
  }
  if (ms <= SLOW_MS) return ok(`PostgreSQL answers in ${ms} ms, and can be written.`);
  return warn(`PostgreSQL can be written, but took ${ms} ms to answer. Run the bot nearer to it.`);
}

export async function* checkPostgres(url: string): Findings {
  const { readUrl } = await import('../store/postgres-pool.js');
  const { linkTo } = await import('../store/postgres-tls.js');
  // The very connection that the bot would serve from, through a pooler or not.
  const served = await postgres.serve(postgres.write(url), url, 1);
  yield* await closingAfter(served, async (db) => {
    const rights = await checkRights(db);
    const found = [LINKS[linkTo(readUrl(url).address)], rights];
    return rights.grade === 'fail' ? found : [...found, await checkMigrations(db, postgres)];
  });
}
