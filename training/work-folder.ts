import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../src/core/user-error.js';

/** Keeps each finished piece of work in a file, which is all that resuming takes. */
export interface WorkFolder {
  read(name: string): ArrayBuffer;
  /** What an earlier run left under `name`, or else what `make` gives now. */
  keep(name: string, make: () => ArrayBufferView): ArrayBuffer;
}

/** An interruption leaves the old file or the new one, never a part. */
export function writeWhole(path: string, data: ArrayBufferView): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    renameSync(`${path}.part`, path);
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function openWorkFolder(folder: string, settings: object): WorkFolder {
  const read = (name: string): ArrayBuffer =>
    new Uint8Array(readFileSync(join(folder, name))).buffer;
  function keep(name: string, make: () => ArrayBufferView): ArrayBuffer {
    if (!existsSync(join(folder, name))) writeWhole(join(folder, name), make());
    return read(name);
  }

  const wanted = JSON.stringify(settings);
  const found = Buffer.from(keep('settings.json', () => Buffer.from(wanted))).toString();
  if (found !== wanted) {
    throw new UserError(
      `${folder} holds a run with other settings, ${found}. Name another with --work.`,
    );
  }
  return { read, keep };
}
