import { LINE_LENGTH, reasonFor, type Line, type Reason } from '../reasons.js';
import type { Position } from '../rules.js';
import { boardOf, emptiesOf } from './board.js';
import type { Engine, Limits } from './engine.js';
import { lineAfter } from './lines.js';
import { isMistake, SOLVING_FROM, untimed, valuesOf, type ShownValues } from './values.js';

export interface Outlook extends ShownValues {
  /** The best move, and best play after it. */
  readonly line: Line;
}

/** About a third of a second. It stops by nodes, so a position's values are the same at each visit. */
const OUTLOOK_NODES = 2_000_000;

/** For the analysis board. `giveWay` may throw to stop the work. */
export function outlookOf(engine: Engine, position: Position, giveWay: () => void): Outlook {
  const board = boardOf(position);
  const nodes = emptiesOf(board) <= SOLVING_FROM ? Infinity : OUTLOOK_NODES;
  engine.core.forget();
  const values = valuesOf(engine, position, { nodes, ms: untimed(giveWay) });
  const [first, ...rest] = lineAfter(engine.core, board, values.best, values.exact);
  return { ...values, line: [first, ...rest.slice(0, values.exact ? Infinity : LINE_LENGTH - 1)] };
}

export interface Advice extends Outlook {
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
