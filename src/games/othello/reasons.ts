// Why one move is worse than another. Each finder states a fact that holds for the worse move's line
// of best play and not for the better one's. The reason is the fact that accounts for most of the loss.

import type { MoveValue } from './engine/search.js';
import { exposedBy, isXSquare } from './features.js';
import {
  LINE_LENGTH,
  soonBy,
  squaresOf,
  type Claim,
  type Comparison,
  type Drawing,
  type Finder,
  type Finding,
} from './reasons/comparison.js';
import { CORNER_FINDERS } from './reasons/corners.js';
import { EDGE_FINDERS } from './reasons/edges.js';
import { ENDING_FINDERS } from './reasons/endings.js';
import { MOBILITY_FINDERS } from './reasons/mobility.js';
import { opposite, play, playLine, type Colour, type Ply, type Position } from './rules.js';
import type { Square } from './square.js';

export { LINE_LENGTH };

/** A move, and best play after it. Skips are left out. */
export type Line = readonly [Square, ...Square[]];

/** What the opponent's reply does to the better move, so that it cannot be made up for. */
export type Fate = 'taken' | 'poisoned' | 'cut-off';

/** With the code `none` it claims nothing, and only shows the line. */
export type Reason = Claim &
  Drawing & { readonly mover: Colour; readonly better: Square; readonly fate?: Fate };

/** A finding that accounts for fewer discs than this is beside the point. */
const LEAST_WEIGHT = 2.2;

function fateOf({ better, line, mover, opponent }: Comparison): Fate | undefined {
  const reply = line[1];
  if (reply?.colour !== opponent) return undefined;
  if (reply.square === better.square) return 'taken';
  if (soonBy(mover, line)[1]?.square === better.square) return undefined;
  const late = play({ ...reply.after, turn: mover }, better.square);
  if (!late.ok) {
    const wasLeft = play({ ...reply.before, turn: mover }, better.square).ok;
    return wasLeft ? 'cut-off' : undefined;
  }
  const planted = [reply.square, ...reply.lines.flat()];
  const poison = exposedBy(late.value).filter(
    (disc) => planted.includes(disc) && !better.lines.flat().includes(disc),
  );
  const isPoisoned = poison.length > 1 || poison.some((it) => isXSquare(reply.after.cells, it));
  return isPoisoned ? 'poisoned' : undefined;
}

/** The better move is best for no plainer reason, but the reply shows that it was now or never. */
const urgent: Finder = (comparison) => {
  const fate = fateOf(comparison);
  if (fate === undefined || fate === 'cut-off') return null;
  return {
    code: 'urgent',
    line: [comparison.move.square],
    framed: [],
    worth: fate === 'taken' ? 5 : 3.5,
    isShared: 'missed',
  };
};

const FINDERS: readonly Finder[] = [
  ...CORNER_FINDERS,
  ...EDGE_FINDERS,
  ...MOBILITY_FINDERS,
  ...ENDING_FINDERS,
  urgent,
];

interface Choice {
  readonly ply: Ply;
  /** What the move loses, from 0 if it is as good as the better move to 1 if as bad as the worse. */
  readonly blame: number;
}

/** A fault costs no more than the best move that has it loses. */
function weightOf(
  { worth, isShared }: Finding,
  others: readonly Choice[],
  better: Ply,
  fate?: Fate,
): number {
  if (isShared === undefined) return worth;
  const sharing = others.filter(({ ply }) =>
    isShared === 'missed' ? ply.square !== better.square : isShared(ply),
  );
  const share = Math.min(1, ...sharing.map(({ blame }) => blame));
  if (isShared !== 'missed') return share < 0.5 ? 0 : worth * share;
  // A chance that was missed may be one of several, and counts for more if it is then gone.
  return worth * (0.5 + 0.5 * share) * (fate && fate !== 'cut-off' ? 1.4 : 1);
}

/**
 * Why the first move of `worse` is worse than that of `best`, which the caller has established.
 * `values` are those of every legal move.
 */
export function reasonFor(
  position: Position,
  worse: Line,
  best: Line,
  values: readonly MoveValue[],
): Reason {
  const [line, betterLine] = [playLine(position, worse), playLine(position, best)];
  const [[move], [better]] = [line, betterLine];
  if (move === undefined || better === undefined) throw new RangeError('A line has no move');
  const { cells } = position;
  const empties = cells.filter((cell) => cell === null).length;
  const sides = { mover: move.colour, opponent: opposite(move.colour) };
  const comparison = { cells, empties, ...sides, move, better, line, betterLine };

  const valueOf = (ply: Ply): number => values.find((it) => it.square === ply.square)?.value ?? 0;
  const loss = Math.max(1, valueOf(better) - valueOf(move));
  const others = values
    .filter(({ square }) => square !== move.square)
    .flatMap(({ square }) => playLine(position, [square]))
    .map((ply) => ({ ply, blame: Math.max(0, valueOf(better) - valueOf(ply)) / loss }));
  const fate = fateOf(comparison);
  const [chosen] = FINDERS.flatMap((find) => find(comparison) ?? [])
    .map((finding) => ({ finding, weight: weightOf(finding, others, better, fate) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight);

  const about = { mover: move.colour, better: better.square };
  if (!chosen) return { code: 'none', line: worse.slice(0, LINE_LENGTH), framed: [], ...about };
  const { worth: _worth, isShared, ...found } = chosen.finding;
  return isShared === 'missed' && fate
    ? { ...found, ...about, fate, line: squaresOf(line.slice(0, 2)) }
    : { ...found, ...about };
}
