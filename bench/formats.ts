import { Command } from 'commander';
import {
  formatGgf,
  readTranscripts,
  scanTranscripts,
} from '../src/games/othello/transcript/index.js';
import { unwrap } from '../src/core/result.js';
import { columnOf, formatSquare, rowOf, SQUARES } from '../src/games/othello/square.js';

/** A year of WTHOR games, and ten. */
const SIZES = [400_000, 4_000_000];

/** The engine against itself. Nobody passes, so the colours take turns. */
const TRANSCRIPT =
  'd3c5f6e3c3d2f3f5c4e2f4g4e6b3c2d6f1e1d1g3a3b4f2g5h5h3h6e7g6g2e8d7b6f8c7f7d8c8h1h4';
const { moves } = unwrap(readTranscripts(TRANSCRIPT))[0]!;
const names = moves.map(formatSquare);

const repeated = (text: string) => (size: number) => Buffer.from(text.repeat(size / text.length));

function wthor(size: number): Buffer {
  const game = Buffer.alloc(68);
  game.set(
    moves.map((square) => 10 * rowOf(square) + columnOf(square) + 11),
    8,
  );
  const header = Buffer.alloc(16);
  const count = Math.floor(size / game.length);
  header.writeUInt32LE(count, 4);
  return Buffer.concat([header, Buffer.alloc(count * game.length, game)]);
}

const CENTRE: Readonly<Record<number, string>> = { 27: 'O', 28: 'X', 35: 'X', 36: 'O' };
const grid = SQUARES.map(
  (square) =>
    `${CENTRE[square] ?? (moves.indexOf(square) + 1 || '.')}${columnOf(square) === 7 ? '\n' : ' '}`,
).join('');
const positions = [64, ...moves].map((square, at) => [at + 4, { policy: 63 - square }]);

const FILES: Readonly<Record<string, (size: number) => Buffer>> = {
  'Free text': repeated(`${TRANSCRIPT} unfinished\n`),
  WTHOR: wthor,
  GGF: repeated(formatGgf({ moves, black: 'Ann', white: 'Bo', playedAt: 0 })),
  SGF: repeated(
    `(;GM[2]${names.map((name, at) => `;${'BW'.charAt(at % 2)}[${name}]`).join('')})\n`,
  ),
  PGN: repeated(`[Black "Ann"]\n${names.join(' $1 {note} (a1) ')} *\n`),
  'Othello Quest': repeated(
    `${JSON.stringify({ position: { moves: names.map((m) => ({ m })) } })}\n`,
  ),
  Egaroucid: repeated(`${JSON.stringify(Object.fromEntries(positions))}\n`),
  'Othello Sensei': repeated(`${TRANSCRIPT}\nRound:\nBlack:\nWhite:\nTournament:\nBlack disks:\n`),
  Grids: repeated(`${grid}\n`),
  Links: repeated(`https://example.org/?kifu=${TRANSCRIPT}\n`),
  'Only titles': repeated('the f5d6 line\n'),
};

function measure(file: Buffer): string {
  const before = process.cpuUsage();
  let games = 0;
  for (const { ok } of scanTranscripts(file)) games += Number(ok);
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1e6).toFixed(2)} s, ${games} games`;
}

export const formatsBench = new Command('formats')
  .description('CPU time to read each kind of Othello file, at its usual size and ten times that')
  .action(() => {
    for (const [name, make] of Object.entries(FILES)) {
      // The first reading also compiles the code.
      measure(make(SIZES[0]! / 4));
      console.log([name, ...SIZES.map((size) => measure(make(size)))].join('\t'));
    }
  });
