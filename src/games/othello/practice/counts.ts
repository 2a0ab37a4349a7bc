// What lessons ask a learner to count.

import { CORNERS, frontierOf } from '../features.js';
import { countDiscs, legalMoves, opposite, type Ply } from '../rules.js';
import { columnOf, rowOf, type Square } from '../square.js';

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
  flips: ({ lines }) => lines.flat().length,
  directions: ({ lines }) => lines.length,
  replies: ({ after, colour }) => legalMoves({ ...after, turn: opposite(colour) }).length,
  survivors: ({ after, colour }) => countDiscs(after.cells)[opposite(colour)],
  anchored,
  frontier: ({ after, colour }) => frontierOf(after.cells, colour).length,
} satisfies Record<string, (ply: Ply) => number>;

export type Count = keyof typeof COUNTS;
