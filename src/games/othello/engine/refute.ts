// The searches behind exercises. They stop by depth, so a move is judged alike every time.

import { reasonFor, type Line, type Reason } from '../reasons.js';
import type { Position } from '../rules.js';
import type { Square } from '../square.js';
import { boardOf, emptiesOf } from './board.js';
import type { Engine } from './engine.js';
import { lineAfter } from './lines.js';
import type { MoveValue } from './search.js';
import { isMistake, SOLVING_FROM, valuesOf, type ShownValues } from './values.js';

const DEPTH = 10;

export interface Refutation {
  readonly reason: Reason;
  /** In whole discs, against the better move. */
  readonly loss: number;
  readonly exact: boolean;
}

export function steadyValues(engine: Engine, position: Position): ShownValues {
  const board = boardOf(position);
  engine.core.forget();
  const limits = emptiesOf(board) <= SOLVING_FROM ? {} : { depth: DEPTH };
  return valuesOf(engine, position, limits);
}

/** The moves that are no mistake, best first. */
export function soundMoves(engine: Engine, position: Position): Square[] {
  const { moves, best, exact } = steadyValues(engine, position);
  return moves.flatMap(({ square, value }) => (isMistake(best.value - value, exact) ? [] : square));
}

/** What follows from `played`, which the caller knows to be worse than `better`. */
export function refute(
  engine: Engine,
  position: Position,
  played: Square,
  better: Square,
): Refutation {
  const { moves, exact } = steadyValues(engine, position);
  const [worse, best] = [played, better].map((it) => moves.find(({ square }) => square === it));
  if (worse === undefined || best === undefined) throw new RangeError('A move is not legal');
  const lineOf = (move: MoveValue): Line => lineAfter(engine.core, boardOf(position), move, exact);
  const reason = reasonFor(position, lineOf(worse), lineOf(best), moves);
  return { reason, loss: best.value - worse.value, exact };
}
