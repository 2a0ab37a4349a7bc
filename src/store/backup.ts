import { once } from 'node:events';
import { lstat, mkdir, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../core/package.js';
import { withSource, type Counts } from './copy.js';
import { explaining } from './database.js';
import { isFilePath } from './location.js';
import { OWNER_ONLY } from './sqlite.js';

/** However it ends, the draft is closed by then. */
async function writeDraft(url: string, draft: string): Promise<Counts> {
  const file = packageFile('dist/src/store/backup-draft.js');
  const thread = new Worker(file, { workerData: { url, draft } });
  const exited = new Promise((resolve) => thread.once('exit', resolve));
  const [counts] = (await once(thread, 'message').finally(() => exited)) as [Counts];
  return counts;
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
async function save(url: string, file: string): Promise<Counts> {
  if (!isFilePath(file))
    throw new Error('a backup is a file. To fill a server, use copy-database.');
  if ((await lstat(file).catch(() => null)) !== null) {
    throw new Error(`${file} already exists, and a backup never replaces a file.`);
  }
  await mkdir(dirname(file), { recursive: true });
  const folder = await mkdtemp(`${resolve(file)}.unfinished-`);
  try {
    const draft = join(folder, 'backup.db');
    const counts = await writeDraft(url, draft);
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
    withSource(url, () => explaining('No backup was made', () => save(url, file))),
  );
}
