import { pick, type Random } from '../../../core/random.js';
import type { Square } from '../square.js';
import { afterMove, emptiesOf, movesOf, START_BOARD, withTurn, type Board } from './board.js';
import type { Engine } from './engine.js';
import { moveValues } from './search.js';

export interface Puzzle {
  /** The game so far, from the usual start and without passes. */
  readonly moves: readonly Square[];
  /** The only move that wins. Every other loses or draws. */
  readonly solution: Square;
  /** The winner's final lead in discs, under perfect play. */
  readonly score: number;
}

const MOST_EMPTIES = 12;
const FEWEST_EMPTIES = 10;
const FEWEST_CHOICES = 3;
const RANDOM_MOVES = 6;
const DEPTH = 3;

/** Plays one game, and gives the first puzzle in it, if there is one. */
function puzzleFromGame(engine: Engine, random: Random): Puzzle | null {
  const { core } = engine;
  const played: Square[] = [];
  let board: Board | null = START_BOARD;
  while (board !== null && emptiesOf(board) >= FEWEST_EMPTIES) {
    const isLate = emptiesOf(board) <= MOST_EMPTIES;
    core.forget();
    const { moves } = moveValues(engine, board, isLate ? {} : { depth: DEPTH });
    const [winner, ...otherWinners] = moves.filter(({ value }) => value > 0);
    if (isLate && moves.length >= FEWEST_CHOICES && winner && otherWinners.length === 0) {
      return { moves: played, solution: winner.square, score: winner.value };
    }
    // The side that is ahead eases off, so that the game stays close enough to hang on one move.
    const closest = moves.reduce((a, b) => (Math.abs(b.value) < Math.abs(a.value) ? b : a));
    const square: Square =
      played.length < RANDOM_MOVES ? pick(movesOf(core, board), random) : closest.square;
    played.push(square);
    board = withTurn(core, afterMove(core, board, square));
  }
  return null;
}

/** No clock is read and nothing is remembered, so the same `random` gives the same puzzle. */
export function endgamePuzzle(engine: Engine, random: Random): Puzzle {
  for (;;) {
    const puzzle = puzzleFromGame(engine, random);
    if (puzzle !== null) return puzzle;
  }
}
