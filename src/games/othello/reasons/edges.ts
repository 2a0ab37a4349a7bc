// Reasons about the edges. A gain there is the mover's to miss, or the opponent's to be given.

import {
  capturedBy,
  edgeOf,
  stableOn,
  unbalancedEdges,
  wedgedBetween,
  type Edge,
} from '../edges.js';
import { safeMovesOpenedBy } from '../features.js';
import type { Colour, Ply } from '../rules.js';
import type { Square } from '../square.js';
import { cellsAfter, nearness, soonBy, swingOn, upTo, type Finder } from './comparison.js';

interface Gain {
  readonly name: 'wedge' | 'stable' | 'edge' | 'edge-tempo';
  /** The discs to show, or none if the move gains no such thing. */
  discsOf(ply: Ply, edge: Edge): Square[];
  /** In discs, beside what the edge's own squares come to. */
  readonly worth: number;
  /** Worth playing towards, and not only worth taking when it is there. */
  readonly isLasting?: true;
}

const FEWEST_STABLE = 3;

const taken = (ply: Ply): Square[] =>
  capturedBy(ply).length > 0 ? [ply.square, ...capturedBy(ply)] : [];

const GAINS: readonly Gain[] = [
  { name: 'wedge', discsOf: wedgedBetween, worth: 12, isLasting: true },
  {
    name: 'stable',
    discsOf({ before, after, colour }, edge) {
      const stable = stableOn(after.cells, edge, colour);
      const gained = stable.length - stableOn(before.cells, edge, colour).length;
      return gained >= FEWEST_STABLE ? stable : [];
    },
    worth: 9,
    isLasting: true,
  },
  { name: 'edge', discsOf: taken, worth: 2 },
  {
    name: 'edge-tempo',
    discsOf: (ply) => (safeMovesOpenedBy(ply).length === 0 ? taken(ply) : []),
    worth: 5,
  },
];

interface Gained {
  readonly ply: Ply;
  readonly edge: Edge['name'];
  readonly framed: readonly Square[];
  readonly worth: number;
}

/** The first such gain that `colour` soon makes and keeps in one line, and never in the other. */
function gainedIn(
  gain: Gain,
  colour: Colour,
  line: readonly Ply[],
  other: readonly Ply[],
): Gained | undefined {
  const gainsOn = (edge: Edge, ply: Ply): boolean =>
    ply.colour === colour && edgeOf(ply.square) === edge && gain.discsOf(ply, edge).length > 0;
  const foreseen = soonBy(colour, line).slice(0, gain.isLasting ? 2 : 1);
  return foreseen.flatMap((ply) => {
    const edge = edgeOf(ply.square);
    if (!edge || !gainsOn(edge, ply) || other.some((it) => gainsOn(edge, it))) return [];
    const swing = swingOn(edge.squares, colour, line, other);
    const isKept = cellsAfter(line.slice(0, line.indexOf(ply) + 3))[ply.square] === colour;
    if (swing <= 0 || !isKept) return [];
    const worth = (gain.worth + swing) * nearness(line, ply) ** 2;
    return { ply, edge: edge.name, framed: gain.discsOf(ply, edge), worth };
  })[0];
}

const gives =
  (gain: Gain): Finder =>
  ({ better, line, betterLine, mover, opponent }) => {
    const gained = gainedIn(gain, opponent, line, betterLine);
    // Where both sides were after one thing, the mover's own chance says more.
    const own = gainedIn(gain, mover, betterLine, line);
    if (gained === undefined || (own?.ply === better && own.edge === gained.edge)) return null;
    const { ply, ...parts } = gained;
    const code = `gives-${gain.name}` as const;
    return { code, square: ply.square, wins: [], line: upTo(line, ply), ...parts };
  };

const misses =
  (gain: Gain): Finder =>
  ({ move, better, line, betterLine, mover }) => {
    const gained = gainedIn(gain, mover, betterLine, line);
    if (gained === undefined) return null;
    const { ply, ...parts } = gained;
    return {
      code: `misses-${gain.name}`,
      square: ply.square,
      wins: upTo(betterLine, ply),
      line: [move.square],
      ...parts,
      ...(ply === better && { isShared: 'missed' }),
    };
  };

/** The mover is left with an unbalanced edge, by making it or by letting it be attacked. */
const unbalanced: Finder = ({ move, better, line, betterLine, mover, opponent }) => {
  for (const { edge, discs, weakness } of unbalancedEdges(move.after.cells, mover)) {
    const attackIn = (plies: readonly Ply[]): Ply | undefined =>
      soonBy(opponent, plies).find(({ square }) => square === weakness);
    const has = ({ after }: Ply): boolean =>
      unbalancedEdges(after.cells, mover).some((it) => it.edge === edge);
    const attack = attackIn(line.slice(0, 4));
    const isOpen = move.after.cells[weakness] === null;
    if (!isOpen || attackIn(betterLine) || (!attack && has(better))) continue;
    return {
      code: 'unbalanced',
      edge: edge.name,
      square: weakness,
      wins: [],
      line: upTo(line, attack ?? move),
      framed: discs,
      worth: attack ? 11 * nearness(line, attack) : 4,
      ...(!attack && { isShared: has }),
    };
  }
  return null;
};

const missesAttack: Finder = ({ move, better, opponent }) => {
  const attacked = unbalancedEdges(better.after.cells, opponent).find(
    ({ weakness }) => weakness === better.square,
  );
  if (attacked === undefined) return null;
  return {
    code: 'misses-attack',
    edge: attacked.edge.name,
    square: better.square,
    wins: [],
    line: [move.square],
    framed: attacked.discs,
    worth: 12,
    isShared: 'missed',
  };
};

export const EDGE_FINDERS: readonly Finder[] = [
  ...GAINS.flatMap((gain) => [gives(gain), misses(gain)]),
  unbalanced,
  missesAttack,
];
