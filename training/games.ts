import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { pick, type Random } from '../src/core/random.js';
import { messageOf, UserError } from '../src/core/user-error.js';
import {
  afterMove,
  movesOf,
  START_BOARD,
  withTurn,
  type Board,
} from '../src/games/othello/engine/board.js';
import type { Core } from '../src/games/othello/engine/core.js';
import { parseSquare } from '../src/games/othello/square.js';

/** The squares played, without passes. */
export type Game = Uint8Array;

const SELF_PLAY_DEPTH = 2;
/** After its opening, a self-play game makes one move in this many at random. */
const SLIP_ODDS = 24;

/** The boards on which the moves of `game` were made, as far as they are legal. */
export function boardsOf(core: Core, game: Game, plies = game.length): Board[] {
  const boards: Board[] = [];
  let board: Board | null = START_BOARD;
  for (const square of game.subarray(0, plies)) {
    if (
      board === null ||
      ((core.legalMoves(board.mover, board.other) >> BigInt(square)) & 1n) === 0n
    )
      break;
    boards.push(board);
    board = withTurn(core, afterMove(core, board, square));
  }
  return boards;
}

/** Reads a file, gzipped or not, whose lines each start with a transcript such as `f5d6c3`. */
export function readGames(core: Core, path: string): Game[] {
  let text: string;
  try {
    const bytes = readFileSync(path);
    text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  } catch (error) {
    throw new UserError(`Cannot read the games in ${path}: ${messageOf(error)}`);
  }
  const squares = new Map<string, number | null>();
  const squareOf = (name: string): number => {
    if (!squares.has(name)) squares.set(name, parseSquare(name));
    return squares.get(name) ?? 64;
  };
  return text
    .trim()
    .split('\n')
    .map((line, index) => {
      const game = Uint8Array.from(line.split(/\s/)[0]?.match(/..?/g) ?? [], squareOf);
      const legal = boardsOf(core, game).length;
      if (legal < game.length)
        throw new UserError(`${path}, line ${index + 1}: move ${legal + 1} is not legal.`);
      return game;
    });
}

/** A quick game from a random opening, to cover the positions that good players avoid. */
export function selfPlay(core: Core, random: Random): Game {
  const openingLength = 4 + random(10);
  const squares: number[] = [];
  for (let board: Board | null = START_BOARD; board !== null;) {
    const square: number =
      squares.length < openingLength || random(SLIP_ODDS) === 0
        ? pick(movesOf(core, board), random)
        : core.quickMove(board.mover, board.other, SELF_PLAY_DEPTH);
    squares.push(square);
    board = withTurn(core, afterMove(core, board, square));
  }
  return Uint8Array.from(squares);
}
