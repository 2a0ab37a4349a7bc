import { join } from 'node:path';
import { afterAll, describe, inject } from 'vitest';
import { borrowPostgres, findPostgres } from './postgres.js';
import { lacks } from './requirements.js';
import { scratchFolder } from './table.js';

/** For tests that stop and start a server, which they cannot do to the shared one. */
export const lacksCluster = () => lacks('PostgreSQL to be installed', findPostgres() !== undefined);

export const lacksPostgres = () => !inject('postgresUrl') && lacksCluster();

/** Gives a function that makes an empty database, which goes when the `describe` ends. */
export function usePostgres() {
  const server = borrowPostgres(inject('postgresUrl')!);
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
