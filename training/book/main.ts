import { existsSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { packageFile } from '../../src/core/package.js';
import { BOOK_FILE, parseBook } from '../../src/games/othello/engine/book.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { runCommand } from '../run-command.js';
import { writeWhole } from '../work-folder.js';
import { addPosition, backUp, frontierOf } from './grow.js';
import { formatBook } from './write.js';

interface Settings {
  readonly positions: number;
  readonly depth: number;
  readonly out: string;
}

/** Each step adds this share. A larger one would follow lines that the last step has refuted. */
const GROWTH = 0.1;

/** The file is all the state that there is, so a run goes on from wherever the last one stopped. */
function makeBook({ positions, depth, out }: Settings): void {
  const engine = createEngine({ book: false });
  const book = parseBook(existsSync(out) ? readFileSync(out, 'utf8') : '');
  while (book.size < positions) {
    const count = Math.min(positions - book.size, 1 + Math.floor(GROWTH * book.size));
    for (const position of frontierOf(book).slice(0, count))
      addPosition(engine, book, position, depth);
    backUp(book);
    writeWhole(out, Buffer.from(formatBook(book)));
    console.error(`${book.size} of ${positions} positions`);
  }
}

runCommand(
  new Command('npm run book --')
    .description('Grow the Othello opening book. Run it again to go on after an interruption.')
    .option('--positions <n>', 'how many it should hold', wholeNumber(1, 5000), 3000)
    .option('--depth <plies>', 'how far the best moves are searched', wholeNumber(4, 30), 20)
    .option('--out <file>', 'the book to grow, or to begin', packageFile(BOOK_FILE)),
  makeBook,
);
