import { officialScore, opposite, positionOf } from '../rules.js';
import { formatSquare } from '../square.js';
import { boardOf } from './board.js';
import type { Engine } from './engine.js';
import type { Problem } from './obf.js';
import { bestMove } from './search.js';

export interface Solution {
  /** A square's name, `pass`, or `none` if the game is over. */
  readonly move: string;
  /** The final lead of the side that was due to move. */
  readonly score: number;
  readonly nodes: number;
}

/** Solves from an empty table, so the nodes do not depend on what was solved before. */
export function solveProblem(engine: Engine, { cells, colour }: Problem): Solution {
  const position = positionOf(cells, colour);
  if (position.turn === null) {
    const score = officialScore(cells);
    return { move: 'none', score: score[colour] - score[opposite(colour)], nodes: 0 };
  }
  engine.core.forget();
  const { square, value, nodes } = bestMove(engine, boardOf(position));
  return position.turn === colour
    ? { move: formatSquare(square), score: value, nodes }
    : { move: 'pass', score: 0 - value, nodes };
}
