import { parsePuzzle, shippedPuzzles } from '../../src/games/othello/practice/puzzle-file.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import { labelsOf, type Message, type Turn } from '../../src/stand-in/index.js';
import { playLine, START } from '../../src/games/othello/rules.js';
import { embedTitled } from './boards.js';
import type { Table } from './table.js';

let byDiscs: Map<string, ReturnType<typeof parsePuzzle>> | undefined;

/** The shipped puzzle on an English board, found from its picture's alt text. */
export function puzzleOn(message: Message | undefined) {
  byDiscs ??= new Map(
    shippedPuzzles().map(({ line }) => {
      const puzzle = parsePuzzle(line);
      const { cells } = playLine(START, puzzle.moves).at(-1)!.after;
      const held = ['black', 'white'].flatMap((colour) =>
        cells.flatMap((cell, square) => (cell === colour ? formatSquare(square) : [])),
      );
      return [held.join(), puzzle];
    }),
  );
  const [discs = ''] = message!.files[0]!.description!.split('Last move');
  const { answers, ...puzzle } = byDiscs.get(discs.match(/[a-h][1-8]/g)!.join())!;
  return { ...puzzle, answers: answers.map((moves) => moves.map(formatSquare)) };
}

export const offering = ({ discord }: Table, turn: Turn, label: RegExp) =>
  discord.until(() =>
    // After a slow search, the board follows the first response.
    [turn.current(), ...turn.followUps()].find(
      (message) => message && labelsOf(message).some((it) => label.test(it)),
    ),
  );

export const SQUARE = /^[a-h][1-8]$/;

/** Waits for the exercise that this move ended, wherever its verdict is shown. */
export const verdictAfter = ({ discord }: Table, turn: Turn) =>
  discord.until(() => embedTitled(turn.current(), /^(Solved|Missed)/) && turn.current());

/** Ann plays the solution's moves as they come on offer, and gives the board with its verdict. */
export async function solve({ ann, discord }: Table, first: Message) {
  const { moves, answers } = puzzleOn(first);
  const plies = playLine(START, moves);
  const own = playLine(
    plies.at(-1)!.after,
    answers.map(([name]) => parseSquare(name!)!),
  ).filter(({ colour }) => colour === plies.at(-1)!.after.turn);
  let board = first;
  for (const { square } of own) {
    const name = formatSquare(square);
    const ready = await discord.until(() =>
      ann.messages().find((it) => it.id === first.id && labelsOf(it).includes(name)),
    );
    board = (await ann.tap(ready, name)).message!;
  }
  return board;
}
