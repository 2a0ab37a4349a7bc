// How each strength plays. Up to `expert` they are points on one path of styles, and
// `npm run calibrate` spaces them evenly between the named levels.

import { readFileSync } from 'node:fs';
import { strengthOf, WEAKEST, type Strength } from '../../../core/levels.js';
import { packageFile } from '../../../core/package.js';

export interface PlayingStyle {
  /** In plies. At 3.25 it looks four ahead on a quarter of its moves, and otherwise three. */
  readonly depth: number;
  /** With this many empty squares or fewer, it looks to the end of the game. */
  readonly solvesFrom: number;
  /** How much the search's value counts, from 0 to 1. */
  readonly insight: number;
  /** What it thinks a flipped disc is worth. An edge is worth two. */
  readonly greed: number;
  /** What it thinks a square beside a corner is worth, as a step on the way there. */
  readonly lure: number;
  /** A move that seems this many discs worse is chosen about a third as often. */
  readonly tolerance: number;
  readonly nodes: number;
}

export const LADDER_FILE = 'assets/othello/ladder.json';

/** No shallow search needs this many nodes, and the limit keeps it in a small part of the table. */
const SOUND = { insight: 1, greed: 0, lure: 0, nodes: 2 ** 20 };
const NOVICE = { ...SOUND, depth: 1, solvesFrom: 0, insight: 0, greed: 6, tolerance: 6 };

/** Weakest first. A style with a `strength` is that step, however the engine is trained. */
export const PATH: readonly (PlayingStyle & { readonly strength?: Strength })[] = [
  { ...NOVICE, lure: 20, strength: WEAKEST },
  { ...NOVICE, lure: 0.5, strength: strengthOf('beginner') },
  { ...NOVICE, insight: 0.75, greed: 5 },
  { ...SOUND, depth: 2, solvesFrom: 4, tolerance: 6, strength: strengthOf('casual') },
  { ...SOUND, depth: 3, solvesFrom: 8, tolerance: 1.5, strength: strengthOf('club') },
  { ...SOUND, depth: 6, solvesFrom: 14, tolerance: 0, strength: strengthOf('expert') },
];

/** The steps above `expert` play their best within so many nodes. Only the clock stops the last. */
const NODES = [16_000, 55_000, 250_000, 1_500_000, Infinity];

/** The style at a point of the path, where 1.5 is half-way from its second style to its third. */
export function styleAt(point: number): PlayingStyle {
  const [from, to] = [PATH[Math.floor(point)], PATH[Math.ceil(point)]];
  if (from === undefined || to === undefined) throw new RangeError(`${point} is off the path`);
  const blend = (key: keyof PlayingStyle): number =>
    from[key] + (to[key] - from[key]) * (point % 1);
  return {
    depth: blend('depth'),
    solvesFrom: Math.round(blend('solvesFrom')),
    insight: blend('insight'),
    greed: blend('greed'),
    lure: blend('lure'),
    tolerance: blend('tolerance'),
    nodes: from.nodes,
  };
}

let styles: readonly PlayingStyle[] | undefined;

function loadStyles(): PlayingStyle[] {
  const points = JSON.parse(readFileSync(packageFile(LADDER_FILE), 'utf8')) as number[];
  const deep = { ...SOUND, depth: Infinity, solvesFrom: 60, tolerance: 0 };
  return [...points.map(styleAt), ...NODES.map((nodes) => ({ ...deep, nodes }))];
}

export function styleOf(strength: Strength): PlayingStyle {
  const style = (styles ??= loadStyles())[strength - WEAKEST];
  if (style === undefined) throw new RangeError(`There is no strength ${strength}`);
  return style;
}
