import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../../src/core/user-error.js';
import { formatObf, type Problem } from '../../src/games/othello/engine/obf.js';
import type { Ply } from '../../src/games/othello/rules.js';
import { formatSquare, SQUARES } from '../../src/games/othello/square.js';
import { runTimed, timedCommand } from './cpu.js';
import type { Player } from './match.js';
import { startPeer } from './peer.js';

const ONE_THREAD_NO_BOOK = ['-n', '1', '-b', '0'];
const SHORTEST_GAME = 'e6f4e3f6g5d6e7f5c5';
const PASS_OR_BOARD = /You must pass|(?:^ {6}[1-8] {2}[ *O]{15}.*\r?\n){8}/m;

export interface Zebra {
  /** Its clock counts whole seconds, so it plays by depth: middle game, exact, and win or loss. */
  player(depths: readonly number[]): Player;
  solve(problems: readonly Problem[]): { scores: number[]; cpuMs: number };
}

/** `folder` has the built programs. They write logs where they run, so they run in `scratch`. */
export function zebraIn(folder: string, scratch: string): Zebra {
  try {
    copyFileSync(join(folder, 'coeffs2.bin'), join(scratch, 'coeffs2.bin'));
  } catch (error) {
    throw new UserError(
      `${folder} should hold zebra, scrzebra and coeffs2.bin: ${messageOf(error)}`,
    );
  }
  const program = resolve(folder, 'zebra');

  function player(depths: readonly number[]): Player {
    const levels = depths.map(String);
    const idle = [...ONE_THREAD_NO_BOOK, '-l', '0', '0', '-seq', SHORTEST_GAME];
    const startUpMs = Math.min(...[1, 2, 3].map(() => runTimed(program, idle, scratch).cpuMs));
    return {
      name: `Zebra at depths ${levels.join('/')}`,
      sit({ colour, opening }) {
        const sides = colour === 'black' ? [...levels, '0'] : ['0', ...levels];
        const args = [
          ...ONE_THREAD_NO_BOOK,
          '-r',
          '0',
          '-l',
          ...sides,
          '-seq',
          opening.map(formatSquare).join(''),
        ];
        // It flushes its output only to a terminal, which `script` provides. An echo of our
        // input could land in the middle of a board.
        const command = `stty -echo; ${timedCommand(program, args)}`;
        const peer = startPeer('script', ['-qec', command, '/dev/null'], scratch);
        let told = opening.length;

        /** Follows the boards that it prints, until one has a disc for each of `plies` moves. */
        async function boardAfter(plies: number): Promise<boolean[]> {
          for (;;) {
            const [text] = await peer.read(PASS_OR_BOARD);
            if (text.startsWith('You')) peer.send('');
            const rows = text.split('\n');
            const filled = SQUARES.map((square) =>
              /[*O]/.test(rows[square >> 3]?.[9 + 2 * (square % 8)] ?? ''),
            );
            if (filled.filter(Boolean).length === plies + 4) return filled;
          }
        }

        function tell(plies: readonly Ply[]): void {
          for (const { square } of plies.slice(told)) peer.send(formatSquare(square));
          told = plies.length + 1;
        }

        return {
          async move({ cells }, plies) {
            tell(plies);
            const filled = await boardAfter(plies.length + 1);
            return cells.findIndex((cell, square) => cell === null && filled[square]);
          },
          async leave(plies) {
            tell(plies);
            // Both sides pass at the end of a game, and it waits for a key after ours.
            peer.send('\n');
            return (await peer.cpuMs()) - startUpMs;
          },
        };
      },
    };
  }

  function solve(problems: readonly Problem[]): { scores: number[]; cpuMs: number } {
    writeFileSync(
      join(scratch, 'in.scr'),
      problems.map((problem) => `${formatObf(problem)}\n`).join(''),
    );
    const args = [...ONE_THREAD_NO_BOOK, '-e', '0', '-script', 'in.scr', 'out.txt'];
    const { cpuMs } = runTimed(resolve(folder, 'scrzebra'), args, scratch);
    const results = readFileSync(join(scratch, 'out.txt'), 'utf8').matchAll(/(\d+) +- +(\d+)/g);
    const scores = [...results].map(([, black, white], index) =>
      problems[index]?.colour === 'black'
        ? Number(black) - Number(white)
        : Number(white) - Number(black),
    );
    return { scores, cpuMs };
  }

  return { player, solve };
}
