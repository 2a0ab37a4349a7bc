import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../../../src/core/package.js';
import { seededRandom } from '../../../../src/core/random.js';
import { BOOK_FILE, lookUp, parseBook } from '../../../../src/games/othello/engine/book.js';
import { createEngine } from '../../../../src/games/othello/engine/engine.js';
import { judgeSome } from '../../../../src/games/othello/engine/judge.js';
import { chooseMove } from '../../../../src/games/othello/engine/player.js';
import { legalMoves, START } from '../../../../src/games/othello/rules.js';
import { parseSquare } from '../../../../src/games/othello/square.js';
import { enter, formatBook } from '../../../../training/book/write.js';
import { after, replay } from './support.js';

const engine = createEngine();
const at = (name: string) => parseSquare(name)!;
const afterMoves = (moves: string) => replay(moves.split(' ').map(at));

it('finds a position that was written in another orientation', () => {
  const book = new Map();
  enter(book, afterMoves('f5'), [
    { square: at('f4'), value: -5.04 },
    { square: at('d6'), value: 1 },
  ]);
  const read = parseBook(formatBook(book));
  expect(lookUp(read, afterMoves('d3'))).toEqual([
    { square: at('c5'), value: 1 },
    { square: at('e3'), value: -5 },
  ]);
  expect(lookUp(read, START)).toBeNull();
});

describe('the shipped book', () => {
  it('is under 1 MB', () => {
    expect(statSync(packageFile(BOOK_FILE)).size).toBeLessThan(1_000_000);
  });

  it('lets master open in many ways, with every legal move valued and no search', () => {
    const random = seededRandom(1);
    const noTime = () => expect.unreachable('master asked for time');
    const lines = Array.from({ length: 20 }, () => {
      let position = afterMoves('f5');
      for (let ply = 1; ply < 8; ply++) {
        const valued = lookUp(engine.book, position)!.map(({ square }) => square);
        expect(new Set(valued)).toEqual(new Set(legalMoves(position)));
        position = after(position, chooseMove(engine, position, 'master', random, noTime));
      }
      return position.cells.join();
    });
    expect(new Set(lines).size).toBeGreaterThanOrEqual(10);
  });

  it('is where a review takes its values from', () => {
    const position = afterMoves('f5');
    const book = new Map();
    enter(book, position, [
      { square: at('f4'), value: 9 },
      { square: at('f6'), value: 2 },
      { square: at('d6'), value: 1 },
    ]);
    const question = { position, played: at('d6') };
    expect(judgeSome({ ...engine, book }, [question], () => {})[0]).toMatchObject({ loss: 8 });
    expect(judgeSome(engine, [question], () => {})[0]).toMatchObject({ reason: null });
  });
});
