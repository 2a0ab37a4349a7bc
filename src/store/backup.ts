import { lstat, mkdir, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { copyInto, countRows, withSource, type Counts, type Source } from './copy.js';
import { explaining } from './database.js';
import { OWNER_ONLY, sqlite } from './sqlite.js';

async function writeSnapshot(source: Source, path: string): Promise<void> {
  if (source.dialect === sqlite) await sql`vacuum into ${path}`.execute(source.db);
  else await copyInto(source, path);
}

async function flush(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    await file.chmod(OWNER_ONLY);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The file takes its name last, so that a backup cut short is never mistaken for a whole one. */
async function save(source: Source, file: string): Promise<Counts> {
  if (file.includes('://'))
    throw new Error('a backup is a file. To fill a server, use copy-database.');
  if ((await lstat(file).catch(() => null)) !== null) {
    throw new Error(`${file} already exists, and a backup never replaces a file.`);
  }
  await mkdir(dirname(file), { recursive: true });
  const folder = await mkdtemp(`${resolve(file)}.unfinished-`);
  try {
    const draft = join(folder, 'backup.db');
    await writeSnapshot(source, draft);
    const counts = await withSource(draft, ({ db }) => countRows(db, sqlite));
    await flush(draft);
    // Claims the name, in case a file of that name has appeared meanwhile.
    await writeFile(file, '', { flag: 'wx' });
    await rename(draft, file);
    return counts;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Saves one moment of either kind of database as a SQLite file. The bot may go on running. */
export function backUp(url: string, file: string): Promise<Counts> {
  return explaining('Cannot read the database at DATABASE_URL', () =>
    withSource(url, (source) => explaining('No backup was made', () => save(source, file))),
  );
}
