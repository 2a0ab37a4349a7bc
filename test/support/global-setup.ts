import type { TestProject } from 'vitest/node';
import { findPostgres, startCluster } from './postgres.js';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
  }
}

/** Starts the one PostgreSQL server that the whole run shares, unless one is lent to it. */
export default async function setUp(project: TestProject) {
  const lent = process.env.TEST_POSTGRES_URL || undefined;
  const cluster = lent === undefined && findPostgres() ? await startCluster() : undefined;
  project.provide('postgresUrl', lent ?? cluster?.url);
  return () => cluster?.remove();
}
