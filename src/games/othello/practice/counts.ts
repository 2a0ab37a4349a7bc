// What lessons ask a learner to count.

import { CORNERS, frontierOf } from '../features.js';
import { countDiscs, legalMoves, opposite, type Ply, type Position } from '../rules.js';
import { columnOf, formatSquare, rowOf, type Square } from '../square.js';

/** The mover's unbroken runs along the edges from their corners, which nothing can flip. */
function anchored({ after, colour }: Ply): number {
  const runs = CORNERS.flatMap((corner) =>
    [columnOf(corner) === 0 ? 1 : -1, rowOf(corner) === 0 ? 8 : -8].flatMap((step) => {
      const edge = Array.from({ length: 8 }, (_, place): Square => corner + place * step);
      const end = edge.findIndex((square) => after.cells[square] !== colour);
      return end < 0 ? edge : edge.slice(0, end);
    }),
  );
  return new Set(runs).size;
}

/** Each is taken just after a move. */
export const COUNTS = {
  directions: ({ lines }) => lines.length,
  replies: ({ after, colour }) => legalMoves({ ...after, turn: opposite(colour) }).length,
  survivors: ({ after, colour }) => countDiscs(after.cells)[opposite(colour)],
  anchored,
  frontier: ({ after, colour }) => frontierOf(after.cells, colour).length,
} satisfies Record<string, (ply: Ply) => number>;

export type Count = keyof typeof COUNTS;

/** The first mover's discs along a line, as a sum: 30 + 4 (`g1`) − 3 (`h1`) = 31. */
export function formatSum([first, ...rest]: readonly Ply[]): string {
  if (first === undefined) return '';
  const discsIn = ({ cells }: Position): number => countDiscs(cells)[first.colour];
  const terms = [first, ...rest].map(({ square, before, after }) => {
    const change = discsIn(after) - discsIn(before);
    return `${change < 0 ? '−' : '+'} ${Math.abs(change)} (\`${formatSquare(square)}\`)`;
  });
  return `${discsIn(first.before)} ${terms.join(' ')} = ${discsIn((rest.at(-1) ?? first).after)}`;
}
