import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import type { Environment } from '../config.js';
import { messageOf, UserError } from '../core/user-error.js';

const FILE = '.env';

/** Notepad writes a byte order mark, and PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes);
}

function readFile(): Environment {
  if (!existsSync(FILE)) {
    if (existsSync(`${FILE}.txt`)) console.error(`${FILE}.txt is not read. Rename it to ${FILE}.`);
    return {};
  }
  try {
    return parse(decode(readFileSync(FILE)));
  } catch (error) {
    throw new UserError(`Cannot read ${FILE}: ${messageOf(error)}`);
  }
}

/** `.env` in the working directory, under whatever the real environment sets. */
export function readEnvironment(): Environment {
  const set = Object.entries(process.env).filter(([, value]) => value !== '');
  return { ...readFile(), ...Object.fromEntries(set) };
}
