import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import type { Environment } from '../config.js';
import { messageOf, UserError } from '../core/user-error.js';

/** Notepad writes a byte order mark, and PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** cmd's `echo "A=b" > .env` keeps its quotes, and a shell's own way of setting gets pasted. */
function tidy(text: string): string {
  return text.replace(/^[ \t]*(?:set[ \t]+|\$env:)/gim, '').replace(/^"(\w+=.*)"[ \t]*$/gm, '$1');
}

/** In double quotes dotenv reads `\n` as a line break, but here it is part of a Windows path. */
function keepBackslashes([name, value]: [string, string]): [string, string] {
  return [name, value.replaceAll('\n', '\\n').replaceAll('\r', '\\r')];
}

function readFile(file: string): Environment {
  if (!existsSync(file)) {
    if (existsSync(`${file}.txt`)) console.error(`${file}.txt is not read. Rename it to ${file}.`);
    return {};
  }
  try {
    const settings = parse(tidy(decode(readFileSync(file))));
    return Object.fromEntries(Object.entries(settings).map(keepBackslashes));
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** `.env` in the working directory, under whatever the real environment sets. */
export function readEnvironment(file = '.env', real: Environment = process.env): Environment {
  const set = Object.entries(real).filter(([, value]) => value !== '');
  return { ...readFile(file), ...Object.fromEntries(set) };
}
