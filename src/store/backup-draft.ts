// Runs as a thread of its own. libsql keeps a file open until its statements are collected, which
// only the thread's end makes certain, and Windows will not rename or delete an open file.

import { parentPort, workerData } from 'node:worker_threads';
import { sql } from 'kysely';
import { copyInto, countRows, withSource } from './copy.js';
import { sqlite } from './sqlite.js';

const { url, draft } = workerData as { url: string; draft: string };

await withSource(url, async (source) => {
  if (source.dialect === sqlite) await sql`vacuum into ${draft}`.execute(source.db);
  else await copyInto(source, draft);
});
parentPort?.postMessage(await withSource(draft, ({ db }) => countRows(db, sqlite)));
