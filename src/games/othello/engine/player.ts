import type { Random } from '../../../core/random.js';
import { classicMove } from '../classic.js';
import type { Level } from '../../../core/levels.js';
import type { Position } from '../rules.js';
import type { Square } from '../square.js';
import { boardOf, emptiesOf, movesOf } from './board.js';
import type { Engine } from './engine.js';
import { bestMove, moveValues, type MoveValue } from './search.js';

interface Style {
  readonly depth: number;
  /** With this many empty squares or fewer, it looks to the end of the game. */
  readonly solvesFrom: number;
  /** A move that loses this many discs is chosen about a third as often as the best. */
  readonly tolerance: number;
  readonly ms: number;
}

const STYLES: Readonly<Record<Exclude<Level, 'classic'>, Style>> = {
  beginner: { depth: 1, solvesFrom: 0, tolerance: 45, ms: 20 },
  casual: { depth: 2, solvesFrom: 4, tolerance: 6, ms: 20 },
  club: { depth: 3, solvesFrom: 8, tolerance: 1.5, ms: 20 },
  expert: { depth: 6, solvesFrom: 14, tolerance: 0, ms: 300 },
  master: { depth: Infinity, solvesFrom: 60, tolerance: 0, ms: 1500 },
};

/** The levels that tolerate no loss make an exception in their first moves, for variety's sake. */
const OPENING = { empties: 52, depth: 10, tolerance: 1.5, worstLoss: 2 };
const STEPS = 2 ** 24;

/** The more a move loses against the first, the less likely it is. */
function chooseByLoss(
  moves: readonly MoveValue[],
  tolerance: number,
  worstLoss: number,
  random: Random,
): Square {
  const best = Math.max(...moves.map(({ value }) => value));
  // Adding Gumbel noise and taking the greatest is sampling in proportion to exp(-loss / tolerance).
  const noise = (): number => -Math.log(-Math.log((random(STEPS) + 0.5) / STEPS));
  return moves
    .filter(({ value }) => best - value <= worstLoss)
    .map(({ square, value }) => ({ square, appeal: value + tolerance * noise() }))
    .reduce((chosen, move) => (move.appeal > chosen.appeal ? move : chosen)).square;
}

/** `budget` is told the milliseconds that the level would like, and may grant fewer. */
export function chooseMove(
  engine: Engine,
  position: Position,
  level: Level,
  random: Random,
  budget: (wantedMs: number) => number,
): Square {
  if (level === 'classic') return classicMove(position);
  const board = boardOf(position);
  const [first, second] = movesOf(engine.core, board);
  if (first !== undefined && second === undefined) return first;

  const style = STYLES[level];
  const empties = emptiesOf(board);
  const ms = (): number => budget(style.ms);
  const depth = empties <= style.solvesFrom ? Infinity : style.depth;
  // Nothing is kept from other games, which would let a weak level see further than it should.
  if (style.depth < Infinity) engine.core.forget();
  if (style.tolerance > 0) {
    return chooseByLoss(
      moveValues(engine, board, { ms, depth }).moves,
      style.tolerance,
      Infinity,
      random,
    );
  }
  if (empties > OPENING.empties) {
    const { moves } = moveValues(engine, board, { ms, depth: Math.min(depth, OPENING.depth) });
    return chooseByLoss(moves, OPENING.tolerance, OPENING.worstLoss, random);
  }
  return bestMove(engine, board, { ms, depth }).square;
}
