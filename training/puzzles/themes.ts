import {
  capturedBy,
  edgeOf,
  unbalancedEdges,
  wedgedBetween,
} from '../../src/games/othello/edges.js';
import { advise } from '../../src/games/othello/engine/advice.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import {
  CORNERS,
  diagonalHeld,
  emptyCornerBeside,
  movesOpenedBy,
} from '../../src/games/othello/features.js';
import { phaseOf } from '../../src/games/othello/phases.js';
import { PROVED_FROM } from '../../src/games/othello/practice/puzzle-file.js';
import { THEMES, topicOf, type Topic } from '../../src/games/othello/practice/topics.js';
import { opposite, playLine, skippedBy, START, type Ply } from '../../src/games/othello/rules.js';
import type { Find } from './find.js';

const DEPTH = 7;

/** The ideas that show in the answer itself, whatever its rivals do. */
const SHOWN_BY: Partial<Record<Topic, (answer: Ply, solution: readonly Ply[]) => boolean>> = {
  skips: ({ colour }, solution) => solution.some((ply) => skippedBy(ply) === opposite(colour)),
  edges: (ply) => capturedBy(ply).length > 0,
  sacrifices: (ply) => movesOpenedBy(ply).some((square) => CORNERS.includes(square)),
  wedges: (ply) => wedgedBetween(ply).length > 0,
  // It attacks the other side's five, or plays into the gap of its own.
  unbalanced: ({ before: { cells }, colour, square }) =>
    unbalancedEdges(cells, opposite(colour)).some(({ weakness }) => weakness === square) ||
    unbalancedEdges(cells, colour).some(({ edge }) => edge === edgeOf(square)),
  diagonals({ before, after, colour, square }) {
    const corner = emptyCornerBeside(before.cells, square);
    return corner !== undefined && diagonalHeld(after.cells, corner, colour)[0] === square;
  },
  openings: ({ before }) => phaseOf(before) === 'opening',
};

/** Each theme that a puzzle could stand for: what its answer does, and why the nearest rival fails. */
export function themesOf(engine: Engine, { moves, answers }: Find): Topic[] {
  const line = answers.flatMap((accepted) => accepted.slice(0, 1));
  const solution = playLine(START, [...moves, ...line]).slice(moves.length);
  const [answer] = solution;
  if (answer === undefined) return [];
  engine.core.forget();
  const isProved = 60 - moves.length <= PROVED_FROM;
  const { reason } = advise(engine, answer.before, isProved ? {} : { depth: DEPTH });
  const explained = reason?.better === answer.square ? topicOf(reason) : null;
  return THEMES.filter((theme) => theme === explained || SHOWN_BY[theme]?.(answer, solution));
}
