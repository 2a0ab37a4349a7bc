import type { Reason } from './reasons.js';
import { legalMoves, playLine, type Ply, type Position } from './rules.js';
import type { Mark, Scene } from './scene.js';
import type { Square } from './square.js';

/** A settled board, with the legal moves and what the last move did. */
export function stillScene(
  position: Position,
  lastPly: Ply | null,
  marks: readonly Mark[] = [],
): Scene {
  return {
    cells: position.cells,
    turn: position.turn,
    legal: legalMoves(position),
    last: lastPly?.square ?? null,
    flipped: lastPly?.lines.flat() ?? [],
    turning: [],
    marks,
  };
}

/** The move under way: its disc is down, and only the given discs have begun to change. */
export function partlyFlippedScene(
  { before, colour, square }: Ply,
  flipped: readonly Square[],
  turning: readonly Square[],
): Scene {
  const taken = new Set([square, ...flipped, ...turning]);
  const cells = before.cells.map((cell, at) => (taken.has(at) ? colour : cell));
  return { cells, turn: colour, legal: [], last: square, flipped, turning, marks: [] };
}

/** The disc is down and nothing has flipped yet. */
export function placedScene(ply: Ply): Scene {
  return partlyFlippedScene(ply, [], []);
}

/** How far from the placed disc the farthest flip lies. */
export function reachOf({ lines }: Ply): number {
  return Math.max(...lines.map((line) => line.length));
}

/** The flips in order outward. Where every flip touches the placed disc, there is one stage. */
export function flippingScenes(ply: Ply, maxStages: 1 | 2): Scene[] {
  const reach = reachOf(ply);
  const between = (from: number, to: number): Square[] =>
    ply.lines.flatMap((line) => line.slice(from, to));
  const stage = (from: number, to: number): Scene =>
    partlyFlippedScene(ply, between(0, from), between(from, to));

  if (maxStages === 1 || reach === 1) return [stage(0, reach)];
  const half = Math.floor(reach / 2);
  return [stage(0, half), stage(half, reach)];
}

/** The board after a mistake, with what follows from it numbered, and the better move in yellow. */
export function reasonScene(position: Position, reason: Reason): Scene {
  const { line, framed, better } = reason;
  const plies = playLine(position, line);
  // What was counted has to be on the board.
  const { cells, turn } = plies.at('count' in reason ? -1 : 0)?.after ?? position;
  return {
    cells,
    turn,
    legal: [],
    last: null,
    flipped: 'count' in reason && plies.length > 1 ? [] : (plies[0]?.lines.flat() ?? []),
    turning: [],
    marks: [{ square: better, best: true }],
    line: plies.map(({ square, colour }) => ({ square, colour })),
    framed,
  };
}
