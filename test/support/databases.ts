import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { borrowPostgres, findPostgres, startCluster, type Postgres } from './postgres.js';
import { lacks } from './requirements.js';
import { scratchFolder } from './table.js';

const BORROWED = process.env.TEST_POSTGRES_URL;

/** For tests that stop and start a server, which they cannot do to a borrowed one. */
export const lacksCluster = () => lacks('PostgreSQL to be installed', findPostgres() !== undefined);

export const lacksPostgres = () => !BORROWED && lacksCluster();

/** Shares one server within a `describe`, and gives a function that makes an empty database. */
export function usePostgres() {
  let server: Postgres;
  beforeAll(async () => {
    server = BORROWED ? borrowPostgres(BORROWED) : await startCluster();
  });
  afterAll(() => server.remove());
  return () => server.createDatabase();
}

export const newSqlite = () => join(scratchFolder(), 'pinflip.db');

/** Declares the same tests twice. `newDatabase` gives a value for DATABASE_URL. */
export function onBothDatabases(declare: (newDatabase: () => Promise<string>) => void) {
  describe('on SQLite', () => {
    declare(async () => newSqlite());
  });
  describe.skipIf(lacksPostgres())('on PostgreSQL', () => {
    declare(usePostgres());
  });
}
