import { accessSync, constants, existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, resolve } from 'node:path';
import { UserError } from '../core/user-error.js';

const MODES = { read: constants.R_OK, write: constants.R_OK | constants.W_OK } as const;

export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return String(process.getuid?.());
  }
}

/** With the user's id, which unlike the name is the same outside a container. */
function cureFor(folder: string): string {
  const id = process.getuid?.();
  const elsewhere = 'Keep the data in a folder that this user owns';
  if (id === undefined || dirname(folder) === folder) return `${elsewhere}.`;
  const quoted = `'${folder.replaceAll("'", String.raw`'\''`)}'`;
  const make = existsSync(folder) ? '' : `sudo mkdir -p ${quoted} && `;
  return `${elsewhere}, or if the folder is Pinflip's alone, run: ${make}sudo chown -R ${id} ${quoted}`;
}

/** SQLite's own errors name neither the file nor the user. What is yet to be made passes. */
export function requireAccess(file: string, access: keyof typeof MODES): void {
  const folder = dirname(resolve(file));
  const files = ['', '-wal', '-shm', '.lock'].map((suffix) => resolve(file) + suffix);
  for (const path of access === 'read' ? files.slice(0, 1) : [nearestExisting(folder), ...files]) {
    try {
      accessSync(path, MODES[access]);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EROFS') {
        throw new UserError(`${path} is on a read-only disk. Keep the data on a writable one.`);
      }
      if (code === 'EACCES' || code === 'EPERM') {
        throw new UserError(`The user ${userName()} may not ${access} ${path}. ${cureFor(folder)}`);
      }
    }
  }
}
