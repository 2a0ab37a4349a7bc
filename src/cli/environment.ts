import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import type { Environment } from '../config.js';
import { decodeText } from '../core/decode.js';
import { messageOf, UserError } from '../core/user-error.js';

/** cmd's `echo "A=b" > .env` keeps its quotes, and a shell's own way of setting gets pasted. */
function tidy(text: string): string {
  return text
    .trimStart()
    .replace(/^[ \t]*(?:set[ \t]+|\$env:)/gim, '')
    .replace(/^"(\w+=.*)"[ \t]*$/gm, '$1');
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
    const settings = parse(tidy(decodeText(readFileSync(file))));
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
