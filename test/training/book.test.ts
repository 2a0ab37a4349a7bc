import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { lookUp, parseBook } from '../../src/games/othello/engine/book.js';
import { START } from '../../src/games/othello/rules.js';
import { after } from '../games/othello/engine/support.js';
import { scratchFolder } from '../support/table.js';

function grow(file: string, positions: number) {
  const options = ['--depth', '4', '--positions', String(positions), '--out', file];
  execFileSync(process.execPath, [packageFile('dist/training/book/main.js'), ...options], {
    stdio: 'ignore',
  });
  return parseBook(readFileSync(file, 'utf8'));
}

it('grows a book on from its file, and values each move by best play within the book', () => {
  const folder = scratchFolder();
  expect(grow(join(folder, 'resumed.txt'), 8).size).toBe(8);
  const book = grow(join(folder, 'resumed.txt'), 30);
  expect(book).toEqual(grow(join(folder, 'whole.txt'), 30));

  const [first] = lookUp(book, START)!;
  const [reply] = lookUp(book, after(START, first.square))!;
  expect(first.value + reply.value).toBe(0);
});
