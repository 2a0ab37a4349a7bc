import { LINE_LENGTH, type Line } from '../reasons.js';
import type { Square } from '../square.js';
import { afterMove, emptiesOf, withTurn, type Board } from './board.js';
import { DISC, type Core } from './core.js';
import { candidatesOf, findBest, type MoveValue } from './search.js';
import { stagesFor } from './stages.js';

/** For the first reply, and a ply less for each move after it. The table often knows more. */
const DEPTH = 9;
/** A move each beyond what is shown, so that a thing merely put off is not taken for avoided. */
const LENGTH = LINE_LENGTH + 2;

/** Best play after a move: to the end of the game if its value is exact, or else a few moves. */
export function lineAfter(core: Core, board: Board, move: MoveValue, exact: boolean): Line {
  const line: [Square, ...Square[]] = [move.square];
  let reached = afterMove(core, board, move.square);
  let value = Math.round(move.value * DISC);
  while (exact || line.length < LENGTH) {
    const next = withTurn(core, reached);
    if (next === null) break;
    const candidates = candidatesOf(core, next);
    const stages = stagesFor(emptiesOf(next), exact ? Infinity : DEPTH + 1 - line.length);
    for (const stage of stages.slice(-1)) {
      // After a skip the same side moves again, so the value keeps its sign.
      value = findBest(core, candidates, stage, next === reached ? -value : value);
    }
    line.push(candidates[0].square);
    reached = candidates[0].next;
  }
  return line;
}
