import { pick, type Random } from '../src/core/random.js';
import {
  afterMove,
  emptiesOf,
  movesOf,
  withTurn,
  type Board,
} from '../src/games/othello/engine/board.js';
import { DISC, INFINITE, type Core } from '../src/games/othello/engine/core.js';
import { aspire, closeIn } from '../src/games/othello/engine/stages.js';
import { boardsOf, type Game } from './games.js';

/** Labelled positions, three words each: the mover's discs, the other side's, and the label. */
export type Samples = BigInt64Array;
export const WORDS_PER_SAMPLE = 3;

/** So cautious that no margin is ever met, which makes a label the plain minimax value. */
const NEVER_CUT = 1_000_000;
const MOST_SOLVED = 11;
const LONGEST_DETOUR = 7;
const SAMPLES_PER_GAME = 3;

/** Starts a search that nothing before it can influence. */
export function beginAfresh(core: Core, tableBytes: number, caution = NEVER_CUT): void {
  core.forget();
  core.begin(tableBytes, caution, false);
}

/** The value in parts of a disc: exact if `depth` reaches the end of the game. */
export function valueAt(core: Core, board: Board, depth: number): number {
  const { mover, other } = board;
  if (depth < emptiesOf(board)) return core.search(mover, other, depth, -INFINITE, INFINITE);
  const guess = core.search(mover, other, 1, -INFINITE, INFINITE) / DISC;
  return DISC * closeIn(guess, (threshold) => core.solve(mover, other, threshold));
}

/** A search meets positions where good moves are mixed with arbitrary ones, so samples do too. */
function detour(core: Core, start: Board, plies: number, random: Random): Board | null {
  let board: Board | null = start;
  for (let ply = 0; ply < plies && board !== null; ply++) {
    const square: number =
      random(3) === 0
        ? pick(movesOf(core, board), random)
        : core.quickMove(board.mover, board.other, 1);
    board = withTurn(core, afterMove(core, board, square));
  }
  return board;
}

/** Different positions with empty squares in a range, each a few moves off one of the `games`. */
export function* positionsOf(
  core: Core,
  games: readonly Game[],
  [fewest, most]: readonly [number, number],
  attempts: number,
  random: Random,
): Generator<Board> {
  const lastPly = 60 - fewest;
  const seen = new Set<number>();
  for (let attempt = 0; attempt < attempts; attempt += SAMPLES_PER_GAME) {
    const boards = boardsOf(core, pick(games, random), lastPly + 1);
    for (let sample = 0; sample < SAMPLES_PER_GAME; sample++) {
      const ply = lastPly - random(most - fewest + 1);
      const plies = Math.min(ply, random(LONGEST_DETOUR + 1));
      const start = boards[ply - plies];
      const board = start === undefined ? null : detour(core, start, plies, random);
      if (board === null) continue;
      const key = Number(((board.mover << 64n) | board.other) % 9_007_199_254_740_881n);
      if (seen.has(key)) continue;
      seen.add(key);
      yield board;
    }
  }
}

/**
 * The mean of the values at `depth` and one ply less. A search flatters one side or the other by
 * the parity of its depth, and with one parity alone that would add up from phase to phase.
 */
function labelOf(core: Core, board: Board, depth: number, caution?: number): number {
  beginAfresh(core, 2 ** 18, caution);
  if (emptiesOf(board) <= MOST_SOLVED) return valueAt(core, board, Infinity);
  const shallower = valueAt(core, board, depth - 1);
  const deeper = aspire(shallower, (alpha, beta) =>
    core.search(board.mover, board.other, depth, alpha, beta),
  );
  return (shallower + deeper) >> 1;
}

export function label(
  core: Core,
  boards: Iterable<Board>,
  depth: number,
  caution?: number,
): Samples {
  const words: bigint[] = [];
  for (const board of boards)
    words.push(board.mover, board.other, BigInt(labelOf(core, board, depth, caution)));
  return BigInt64Array.from(words);
}
