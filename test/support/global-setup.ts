import { existsSync, statfsSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../src/store/database.js';
import { borrowPostgres, findPostgres, startCluster } from './postgres.js';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
    /** A database with every table, for tests to copy. */
    migratedPostgresUrl: string | undefined;
  }
}

const RAM_DISK = '/dev/shm';

/** SQLite flushes every commit, which takes no time there. A container's is often too small. */
function preferRamDisk() {
  if (!existsSync(RAM_DISK)) return;
  const { bavail, bsize } = statfsSync(RAM_DISK);
  if (bavail * bsize > 2 ** 31) process.env.TMPDIR ??= RAM_DISK;
}

/** Starts the one PostgreSQL server that the whole run shares, unless one is lent to it. */
export default async function setUp(project: TestProject) {
  preferRamDisk();
  const lent = process.env.TEST_POSTGRES_URL || undefined;
  const cluster = lent === undefined && findPostgres() ? await startCluster() : undefined;
  const url = lent ?? cluster?.url;
  const server = url === undefined ? undefined : (cluster ?? borrowPostgres(url));
  const migrated = await server?.createDatabase();
  if (migrated !== undefined) await (await openDatabase(migrated)).destroy();
  project.provide('postgresUrl', url);
  project.provide('migratedPostgresUrl', migrated);
  return () => server?.remove();
}
