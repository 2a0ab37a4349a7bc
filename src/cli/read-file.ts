import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { messageOf, UserError } from '../core/user-error.js';

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory, not a file',
  EACCES: 'permission denied',
};

export async function readBytes(file: string, most: number): Promise<Uint8Array> {
  try {
    if ((await stat(file)).size <= most) {
      // A pipe has no size, so the read itself also stops just past the limit.
      const bytes = await buffer(createReadStream(file, { end: most }));
      if (bytes.length <= most) return bytes;
    }
  } catch (error) {
    const reason = FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new UserError(`Cannot read ${file}: ${reason}.`);
  }
  throw new UserError(`${file} is over ${most / 2 ** 20} MB. Split it into smaller files.`);
}
