import { strengthOf, type Skill } from '../../../core/levels.js';
import type { Random } from '../../../core/random.js';
import { classicMove } from '../classic.js';
import type { Position } from '../rules.js';
import { columnOf, isOnEdge, rowOf, type Square } from '../square.js';
import { boardOf, emptiesOf, movesOf, squaresOf, type Board } from './board.js';
import { lookUp } from './book.js';
import type { Core } from './core.js';
import type { Engine } from './engine.js';
import { styleOf, type PlayingStyle } from './ladder.js';
import { bestMove, moveValues, type MoveValue } from './search.js';

/** It is told the milliseconds that a move would like, and may grant fewer. */
type Budget = (wantedMs: number) => number;

export const MOVE_MS = 1500;
/** The styles that tolerate no loss make an exception in their first moves, for variety's sake. */
const OPENING = { empties: 52, depth: 10, tolerance: 1.5, worstLoss: 2 };
/** Later in the book, it still varies among moves that are as good as equal. */
const LATE_BOOK_LOSS = 0.5;
const EDGE_IN_FLIPS = 2;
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

export function bookMove(engine: Engine, position: Position, random: Random): Square | null {
  const moves = lookUp(engine.book, position);
  const isEarly = emptiesOf(boardOf(position)) > OPENING.empties;
  const worstLoss = isEarly ? OPENING.worstLoss : LATE_BOOK_LOSS;
  return moves && chooseByLoss(moves, OPENING.tolerance, worstLoss, random);
}

function isBesideCorner(square: Square): boolean {
  const fromEdges = [rowOf(square), columnOf(square)].map((line) => Math.min(line, 7 - line));
  return Math.max(...fromEdges) === 1;
}

/** What a move seems to be worth to a player who is greedy and fond of edges. */
function asSeenBy(
  style: PlayingStyle,
  core: Core,
  board: Board,
  { square, value }: MoveValue,
): MoveValue {
  const flips = squaresOf(core.flips(board.mover, board.other, square)).length;
  const gain = flips + (isOnEdge(square) ? EDGE_IN_FLIPS : 0);
  const instinct = style.greed * gain + (isBesideCorner(square) ? style.lure : 0);
  return { square, value: style.insight * value + instinct };
}

export function chooseInStyle(
  engine: Engine,
  position: Position,
  style: PlayingStyle,
  random: Random,
  budget: Budget,
): Square {
  const { core } = engine;
  const board = boardOf(position);
  const [first, second] = movesOf(core, board);
  if (first !== undefined && second === undefined) return first;

  const known = style.nodes === Infinity ? bookMove(engine, position, random) : null;
  if (known !== null) return known;

  const empties = emptiesOf(board);
  const depth =
    empties <= style.solvesFrom ? Infinity : Math.floor(style.depth + random(STEPS) / STEPS);
  const limits = { ms: () => budget(MOVE_MS), depth, nodes: style.nodes };
  // Nothing is kept from other games, which would let a weak style see further than it should.
  if (style.nodes < Infinity) core.forget();
  if (style.tolerance > 0) {
    const seen = moveValues(engine, board, limits).moves.map((move) =>
      asSeenBy(style, core, board, move),
    );
    return chooseByLoss(seen, style.tolerance, Infinity, random);
  }
  if (empties > OPENING.empties) {
    const glance = { ...limits, depth: Math.min(depth, OPENING.depth) };
    const { moves } = moveValues(engine, board, glance);
    return chooseByLoss(moves, OPENING.tolerance, OPENING.worstLoss, random);
  }
  return bestMove(engine, board, limits).square;
}

/** The move of a named level or of a strength. Without a `budget`, it takes all that it wants. */
export function chooseMove(
  engine: Engine,
  position: Position,
  skill: Skill,
  random: Random,
  budget: Budget = (wantedMs) => wantedMs,
): Square {
  if (skill === 'classic') return classicMove(position);
  return chooseInStyle(engine, position, styleOf(strengthOf(skill)), random, budget);
}
