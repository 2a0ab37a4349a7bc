import { describe, expect, test } from 'vitest';
import { chosenSetup, variantOf } from '../../../commands/othello/variant.js';
import { unwrap } from '../../../src/core/result.js';
import { formatObf } from '../../../src/games/othello/engine/obf.js';
import { othello } from '../../../src/games/othello/game.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { readStart } from '../../../src/games/othello/read-start.js';
import { withHandicap } from '../../../src/games/othello/starts.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import { movesOf } from '../../support/boards.js';
import { BLACK_SKIPS, WIPEOUT } from '../../support/play.js';

const after = (moves: string) => othello.start({ opening: movesOf(moves) }).position;
const positionIn = (text: string) => othello.start(unwrap(readStart(text))).position;
const squaresAfter = (moves: string) =>
  formatObf({ cells: after(moves).cells, colour: 'black' }).slice(0, 64);

const TIGER = 'f5d6c3d3c4';
const SQUARES = squaresAfter(TIGER);
const ROWS = SQUARES.match(/.{8}/g)!;

describe('a start is read from', () => {
  test.each([
    ['a name', 'the TIGER opening'],
    ['a Japanese name', '虎定石'],
    ['a transcript', '1. F5 D6 2. C3 D3 3. C4'],
    ['OBF', `${SQUARES} O; f4:+0`],
    ['OBF without its space', `${SQUARES}O`],
    ['lower case and dots', `${SQUARES.replaceAll('-', '.')} o`.toLowerCase()],
    ['rows', `\`\`\`${ROWS.join('/')} White to move\`\`\``],
    ['a GGF board', `8 ${ROWS.join(' ').replaceAll('X', '*')} O`],
    ['B and W', `${SQUARES.replaceAll('X', 'B').replaceAll('O', 'W')} W`],
    ['full-width letters', `${SQUARES} O`.replaceAll('X', 'Ｘ').replaceAll('O', 'Ｏ')],
    ['our text board, on one line', formatBoard(after(TIGER)).replaceAll('\n', ' ')],
  ])('%s', (_, text) => {
    expect(positionIn(text)).toEqual(after(TIGER));
  });

  test('a position whose mover must pass', () => {
    expect(positionIn(`${squaresAfter(BLACK_SKIPS)} X`)).toEqual(after(BLACK_SKIPS));
  });
});

test.each([
  ['Tigre blanc', { code: 'unknown' }],
  ['f5d6a1', { code: 'flips-nothing', move: 3 }],
  [WIPEOUT, { code: 'finished' }],
  [`${squaresAfter(WIPEOUT)} O`, { code: 'finished' }],
  ['f5d6 unfinished d3c3', { code: 'several-games' }],
  [SQUARES, { code: 'no-side' }],
  [`${SQUARES} -`, { code: 'no-side' }],
  [`${SQUARES.slice(1)} X`, { code: 'squares', count: 63 }],
  [`${SQUARES.slice(2)} X`, { code: 'squares', count: 62 }],
  [`-${SQUARES} X`, { code: 'squares', count: 65 }],
  [`XO${'-'.repeat(62)} X`, { code: 'empty-centre', square: 'd4' }],
  [`--X${SQUARES.slice(3)} X`, { code: 'stray-disc', square: 'c1' }],
])('%s is refused as %o', (text, problem) => {
  expect(readStart(text)).toMatchObject({ problem });
});

test('a handicap gives opposite corners first, and can be read back', () => {
  const setup = withHandicap('white', 2);
  const { position } = othello.start(setup);
  const whites = position.cells.flatMap((cell, at) => (cell === 'white' ? formatSquare(at) : []));
  expect(whites).toEqual(['a1', 'd4', 'e5', 'h8']);
  expect(positionIn(setup.position!)).toEqual(position);
});

test('a start survives a custom id, and a handicap stays with its player when colours swap', () => {
  for (const text of [TIGER, `${SQUARES} O`]) {
    const setup = unwrap(readStart(text));
    expect(chosenSetup(variantOf(setup, 0), 1)).toEqual(setup);
  }
  const [setup, swapped] = [withHandicap('black', 3), withHandicap('white', 3)];
  expect(chosenSetup(variantOf(setup, 0), 1)).toEqual(swapped);
  expect(chosenSetup(variantOf(setup, 1), 0)).toEqual(swapped);
});
