// Small files of each kind, written for these tests.

import { squaresOf } from '../plies.js';
import { BEFORE_PASS } from './sample-games.js';

/** Nine moves, with a pass before the last. */
export const GAME = `${BEFORE_PASS}e3`;
export const MIRRORED = `${'-'.repeat(27)}XO------OX${'-'.repeat(27)}`;

export function wthorOf(...games: string[]) {
  const bytes = Buffer.alloc(16 + 68 * games.length);
  bytes.set([20, 26, 1, 2]);
  bytes.writeUInt32LE(games.length, 4);
  for (const [at, game] of games.entries()) {
    const moves = squaresOf(game).map((square) => 10 * (square >> 3) + (square & 7) + 11);
    bytes.set(moves, 16 + 68 * at + 8);
  }
  return bytes;
}

const positions = [64, ...squaresOf(GAME)].map((square, at) => [at + 4, { policy: 63 - square }]);

/** Each is `GAME` between E6 and Bo. */
export const NAMED = {
  'SGF from Edax':
    '(;FF[4]GM[2]PB[E6]PW[Bo]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[d3];W[c3];B[b3];W[b2];B[f5];' +
    'W[a3];B[a1];W[c1];B[PA];W[e3];)',
  'SGF with variations':
    '(\n;GM[2]PB[E6]PW[Bo]IP[8/8[Pp] w - - 0 1]\nC[f5 \\] (;B[aa\\]) ［好手］]\n;B[dc];W[cc]' +
    '(;B[bc];W[bb];B[fe](;W[ac];B[aa];W[ca];B[];W[ec])(;W[ff]))(;B[cd]C[)];W[ec]))',
  'Othello Quest': JSON.stringify({
    position: {
      startPos: 'd3c3',
      moves: [...'b3 b2 f5 a3 a1 c1 - e3'.split(' ').map((m) => ({ m })), { s: 'LOSE:RESIGN' }],
    },
    players: [{ id: 'f5d6', name: 'E6' }, { name: 'Bo' }],
  }),
  Egaroucid: JSON.stringify(
    { ...Object.fromEntries(positions), black_player: 'E6', white_player: 'Bo', memo: '＂f5d6' },
    null,
    1,
  ),
  'Othello Sensei':
    `${GAME}\nRound: 1\nBlack: E6\nWhite: Bo\nTournament: f5d6\nYear: 2026\n` +
    'Black disks: 64\nWhite disks: 0\nNotes: f5d6c3\nc4e3 was better\n',
  PGN:
    '[Black "E6"]\n[White "Bo"]\n[Variant "xot"]\n\n{f5 :) [%clk 1]} 1.D3 $1$2 c3!? 2. b3 ' +
    '(2. c4 {)} (2. f5 f6) e3) (2. e6)\n2... b2 3. f5 a3 4. a1 c1 5. -- e3 1-0\n',
};

const ROWS = ['7,,8,,,,,', ',4,,,,,,', '6,3,2,1,9,,,', ',,,O,X,,,', ',,,X,O,5,,'];
const CELLS = [...ROWS, ...Array<string>(3).fill(',,,,,,,')].map((row) => row.split(','));
const drawn = (draw: (cells: string[], row: number) => string) => CELLS.map(draw).join('\n');

/** Each is `GAME`. */
export const UNNAMED = {
  WTHOR: wthorOf(GAME),
  'a grid with dots': drawn((cells) => cells.map((cell) => cell || '.').join(' ')),
  'a grid with tabs': `Table C4\n${drawn((cells) => cells.join('\t'))}`,
  'a ruled grid': drawn(
    (cells, row) => `${row + 1} |${cells.map((cell) => cell.padStart(2)).join('|')}|\n  +--+--+`,
  ),
  'a grid with blanks': `   a  b  c  d  e  f  g  h\n${drawn((cells, row) =>
    `${row + 1}${cells.map((cell) => cell.padStart(3)).join('')}`.trimEnd(),
  )}`,
  'a grid with wide discs': drawn((cells) => cells.map((cell) => cell.padStart(2)).join(' '))
    .replaceAll(' O', '○')
    .replaceAll(' X', '●'),
  'a grid from Hamlet': drawn((cells) =>
    cells.map((cell) => ({ O: '()', X: '##', '': '--' })[cell] ?? `0${cell}`).join(' '),
  ),
  'a link': `https://example.org/e6/?${GAME}&start_move=3#f5`,
  'a link in chat': `Is e6 better? [f5d6](<https://example.org/?t=c4&kifu=d3%20c3+${GAME.slice(4)}>).`,
  'a link with moves in its path': `https://example.org/c4/${GAME}`,
};

/** Each is f4 and d3 from `MIRRORED`. */
export const SET_UP = {
  'GGF from another start': `(;GM[Othello]TY[8r4]BO[8 ${MIRRORED.replaceAll('X', '*')} *]B[F4/1/2]W[d3];)`,
  'SGF from another start': '(;GM[2]AB[dd][ee]AW[ed][de];B[fd];W[dc])',
  'PGN from another start': `[FEN "${MIRRORED} X"]\n1. f4 d3`,
  'a board and moves': `${MIRRORED} X f4 d3`,
  'a board in rows': `${MIRRORED.replace(/.{8}/g, '$&\n')}Black to move\nf4d3`,
  'a link from another start': `https://example.org/?kifu=f4d3&start_board=${MIRRORED}&start_color=black`,
  'a link with the side after its board': `https://example.org/?kifu=f4d3&start_board=${MIRRORED} X`,
};

export const SAMPLES = { ...NAMED, ...UNNAMED, ...SET_UP };
