import { join } from 'node:path';
import { afterAll, describe, inject } from 'vitest';
import { borrowPostgres, findPostgres } from './postgres.js';
import { lacks } from './requirements.js';
import { migratedDatabase, scratchFolder } from './table.js';

/** For tests that stop and start a server, which they cannot do to the shared one. */
export const lacksCluster = () => lacks('PostgreSQL to be installed', findPostgres() !== undefined);

export const lacksPostgres = () => !inject('postgresUrl') && lacksCluster();

/** `migrated` has every table and no rows. It is a copy, which costs far less than migrating. */
type Stage = 'blank' | 'migrated';

/** Gives a function that makes a database, which goes when the `describe` ends. */
export function usePostgres(stage: Stage = 'migrated') {
  const server = borrowPostgres(inject('postgresUrl')!);
  afterAll(() => server.remove());
  return () => server.createDatabase(stage === 'blank' ? undefined : inject('migratedPostgresUrl'));
}

export const newSqlite = () => join(scratchFolder(), 'pinflip.db');

/** Declares the same tests twice. `newDatabase` gives a value for DATABASE_URL. */
export function onBothDatabases(
  declare: (newDatabase: () => Promise<string>) => void,
  stage: Stage = 'migrated',
) {
  describe('on SQLite', () => {
    declare(stage === 'blank' ? async () => newSqlite() : migratedDatabase);
  });
  describe.skipIf(lacksPostgres())('on PostgreSQL', () => {
    declare(usePostgres(stage));
  });
}
