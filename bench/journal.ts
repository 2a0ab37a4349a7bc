// A long benchmark keeps each result as a line of JSON, so that it can be taken up again.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';

export function readJournal<Entry>(file: string | undefined): Entry[] {
  const text = file !== undefined && existsSync(file) ? readFileSync(file, 'utf8') : '';
  return (text.match(/.+/g) ?? []).map((line) => JSON.parse(line) as Entry);
}

export function addToJournal(file: string | undefined, entry: object): void {
  if (file !== undefined) appendFileSync(file, `${JSON.stringify(entry)}\n`);
}
