import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';

export interface Location {
  /** A file's path, or a server's URL. */
  readonly url: string;
  readonly warnings: readonly string[];
}

/** `sqlite:///a.db` is left as it is, to be refused: some programs mean `a.db` by it, some `/a.db`. */
const FILE_URL = /^(?:file:(?!\/\/\/)|sqlite3?:(?!\/\/\/[^/]))(?:\/\/)?([^?]+)/i;

function meantBy(given: string): string {
  if (/^file:\/\/(localhost)?\//i.test(given)) return fileURLToPath(given);
  const inUrl = FILE_URL.exec(given)?.[1];
  const path = inUrl === undefined ? given : unescape(inUrl);
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

/** Reads a database's place as shells and other programs spell it: `~/a.db`, `file:a.db`. */
export function locateDatabase(given: string): Location {
  const meant = meantBy(given);
  if (meant === given || !existsSync(given)) return { url: meant, warnings: [] };
  const [literal, intended] = [resolve(given), resolve(meant)];
  const warning =
    `The database in use is ${literal}, because that file exists. ` +
    `If you meant ${intended}, stop the bot and move it there.`;
  return { url: literal, warnings: [warning] };
}
