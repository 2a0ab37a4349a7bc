import { reasonFor, type Line, type Reason } from '../reasons.js';
import type { Position } from '../rules.js';
import { boardOf } from './board.js';
import type { Engine, Limits } from './engine.js';
import { lineAfter } from './lines.js';
import { isMistake, valuesOf, type ShownValues } from './values.js';

export interface Advice extends ShownValues {
  /** The best move, and best play after it. */
  readonly line: Line;
  /** Why the nearest rival that is clearly worse, and has a reason, is worse. */
  readonly reason: Reason | null;
}

export function advise(engine: Engine, position: Position, limits: Limits): Advice {
  const board = boardOf(position);
  const values = valuesOf(engine, position, limits);
  const { best, moves, exact } = values;
  const line = lineAfter(engine.core, board, best, exact);
  for (const rival of moves.filter(({ value }) => isMistake(best.value - value, exact))) {
    const reason = reasonFor(position, lineAfter(engine.core, board, rival, exact), line, moves);
    if (reason.code !== 'none') return { ...values, line, reason };
  }
  return { ...values, line, reason: null };
}
