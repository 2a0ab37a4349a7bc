import { existsSync, realpathSync } from 'node:fs';
import { openLibsql } from './libsql.js';

// Beside the real file, so that every path and symbolic link to it meets the same lock.
const lockFileOf = (path: string): string => `${realpathSync(path)}.lock`;

/**
 * Takes the right to write a SQLite file, and gives the function that returns it. The lock is an
 * open transaction on an empty file, so the system releases it however the process dies.
 */
export function takeLock(path: string): () => void {
  const holder = openLibsql(lockFileOf(path));
  try {
    holder.exec('pragma busy_timeout = 250; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    holder.close();
    if ((error as { code?: unknown }).code !== 'SQLITE_BUSY') throw error;
    throw new Error(
      `another Pinflip is already using ${path}. Stop that one first: ` +
        'only PostgreSQL can be shared between processes.',
    );
  }
  return () => {
    holder.exec('rollback');
    holder.close();
  };
}

/** Throws if a bot is using the file. It leaves no lock file beside one that never had any. */
export function requireUnused(path: string): void {
  if (existsSync(path) && existsSync(lockFileOf(path))) takeLock(path)();
}
