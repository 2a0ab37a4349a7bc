import { homedir } from 'node:os';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';

/** `sqlite:///a.db` is left as it is, to be refused: some programs mean `a.db` by it, some `/a.db`. */
const FILE_URL = /^(?:file:(?!\/\/\/)|sqlite3?:(?!\/\/\/[^/]))(?:\/\/)?([^?]+)/i;

/** Taken for a file's name, each would open an empty database, and might leave a password on show. */
const SERVER_ADDRESSES = [
  /:\/\/|^postgres(?:ql)?:/i,
  // user:secret@host/db, but not C:\Users\ann@work\bot.db
  /^(?![a-z]:[\\/])(?:\/\/)?[^\\/]*:.*@/is,
  // user@host/db and host:5432/db
  /^[^\\/]+@[^\\/]+\/|^[^\\/]+:\d+(?:\/|$)/,
  /(?:^|[\s;?&])(?:host(?:addr)?|server|service|dbname|database|user|password|pwd)\s*=/i,
];

export const WHAT_A_DATABASE_IS = 'the path of a SQLite file, or a URL that begins postgres://';

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//.test(url);

export const isFilePath = (url: string): boolean => !SERVER_ADDRESSES.some((it) => it.test(url));

/** Reads a database's place as shells and other programs spell it: `~/a.db`, `file:a.db`. */
export function locateDatabase(given: string): string {
  if (/^file:\/\/(localhost)?\//i.test(given)) return fileURLToPath(given);
  const inUrl = FILE_URL.exec(given)?.[1];
  const path = inUrl === undefined ? given : unescape(inUrl);
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}
