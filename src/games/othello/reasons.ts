// Why one move is worse than another. Each reason is a fact about the two lines of best play that
// holds for the worse move and not for the better one.

import { CORNERS, emptyCornerBeside, frontierOf, regionOf } from './features.js';
import {
  countDiscs,
  legalMoves,
  officialScore,
  opposite,
  playLine,
  type Colour,
  type Ply,
  type Position,
  type Score,
} from './rules.js';
import { isOnEdge, type Square } from './square.js';

/** A move, and best play after it. Skips are left out. */
export type Line = readonly [Square, ...Square[]];

/** `count` is after the worse move, and `instead` after the better one. */
interface Counts {
  readonly count: number;
  readonly instead: number;
}

type Claim =
  | { readonly code: 'wipe-out' | 'parity' | 'none' }
  | {
      readonly code: 'gives-corner' | 'misses-corner' | 'x-square' | 'c-square';
      readonly corner: Square;
    }
  /** `wins` is the line by which the better move would have won the corner. */
  | { readonly code: 'forgoes-corner'; readonly corner: Square; readonly wins: readonly Square[] }
  | ({ readonly code: 'wall' | 'replies' | 'few-moves' | 'frontier' } & Counts)
  | { readonly code: 'miscount'; readonly score: Score; readonly instead: Score };

interface Drawing {
  /** The worse move, and as much of what follows as the claim needs. */
  readonly line: readonly Square[];
  /** The squares that the claim is about. */
  readonly framed: readonly Square[];
}

/** With the code `none` it claims nothing, and only shows the line. */
export type Reason = Claim & Drawing & { readonly mover: Colour; readonly better: Square };

interface Comparison {
  readonly cells: Position['cells'];
  readonly empties: number;
  readonly mover: Colour;
  readonly opponent: Colour;
  readonly move: Ply;
  readonly better: Ply;
  readonly line: readonly Ply[];
  readonly betterLine: readonly Ply[];
}

type Finder = (comparison: Comparison) => (Claim & Drawing) | null;

/** The most moves that anyone should have to follow in their head, short of the ending. */
export const LINE_LENGTH = 6;
/** With fewer empty squares than this, the squares beside corners have to be played anyway. */
const EARLY = 18;
const COUNTABLE = 12;
const LARGEST_REGION = 7;
/** A smaller difference in moves or discs is too often found beside the better move as well. */
const TELLING = 3;

const squaresOf = (plies: readonly Ply[]): Square[] => plies.map(({ square }) => square);
const upTo = (line: readonly Ply[], last: Ply): Square[] =>
  squaresOf(line.slice(0, line.indexOf(last) + 1));
const takerOf = (line: readonly Ply[], square: Square): Colour | undefined =>
  line.find((ply) => ply.square === square)?.colour;
const movesFor = ({ after }: Ply, turn: Colour): Square[] => legalMoves({ ...after, turn });

const wipeOut: Finder = ({ line, betterLine, mover }) => {
  const isWipedOut = ({ after }: Ply): boolean => countDiscs(after.cells)[mover] === 0;
  const last = line.slice(0, LINE_LENGTH).find(isWipedOut);
  if (last === undefined || betterLine.some(isWipedOut)) return null;
  return { code: 'wipe-out', line: upTo(line, last), framed: [last.square] };
};

/** A corner that `colour` soon takes in one line, and not in the other, nor another in its place. */
function cornerWon(colour: Colour, line: readonly Ply[], other: readonly Ply[]): Ply | undefined {
  const taken = (plies: readonly Ply[]): Ply[] =>
    plies.filter((ply) => ply.colour === colour && CORNERS.includes(ply.square));
  if (taken(line).length <= taken(other).length) return undefined;
  return taken(line.slice(0, LINE_LENGTH)).find(({ square }) => takerOf(other, square) !== colour);
}

const givesCorner: Finder = ({ line, betterLine, opponent }) => {
  const ply = cornerWon(opponent, line, betterLine);
  if (ply === undefined) return null;
  const framed = [ply.square, ...ply.lines.flat()];
  return { code: 'gives-corner', corner: ply.square, line: upTo(line, ply), framed };
};

const missesCorner: Finder = ({ move, better, line, betterLine, mover }) => {
  const ply = cornerWon(mover, betterLine, line);
  if (ply === undefined) return null;
  const parts = { corner: ply.square, line: [move.square], framed: [ply.square] };
  return ply === better
    ? { code: 'misses-corner', ...parts }
    : { code: 'forgoes-corner', wins: upTo(betterLine, ply), ...parts };
};

const besideCorner =
  (code: 'x-square' | 'c-square'): Finder =>
  ({ cells, empties, move, better }) => {
    const corner = emptyCornerBeside(cells, move.square);
    if (corner === undefined || empties < EARLY) return null;
    if (isOnEdge(move.square) !== (code === 'c-square')) return null;
    if (emptyCornerBeside(cells, better.square) !== undefined) return null;
    return { code, corner, line: [move.square], framed: [move.square, corner] };
  };

const parity: Finder = ({ cells, move, better, line, betterLine, mover, opponent }) => {
  for (const { square } of [move, better]) {
    const region = regionOf(cells, square);
    const [last, lastInstead] = [line, betterLine].map(
      (plies) => plies.filter((ply) => region.includes(ply.square))[region.length - 1],
    );
    if (region.length > LARGEST_REGION || last === undefined) continue;
    if (last.colour === opponent && lastInstead?.colour === mover && line.indexOf(last) < COUNTABLE)
      return { code: 'parity', line: upTo(line, last), framed: region };
  }
  return null;
};

const opens: Finder = ({ move, better, mover, opponent }) => {
  const [replies, otherwise] = [movesFor(move, opponent), movesFor(better, opponent)];
  const more = replies.length - otherwise.length;
  // Two more moves tell only where there are few.
  if (more < (otherwise.length <= 4 ? 2 : TELLING)) return null;
  const exposed = frontierOf(move.after.cells, mover);
  const isThroughWall = move.lines.flat().filter((disc) => exposed.includes(disc)).length >= 2;
  return {
    code: isThroughWall ? 'wall' : 'replies',
    count: replies.length,
    instead: otherwise.length,
    line: [move.square],
    framed: replies,
  };
};

/** The two lines' moves at the same point, if nobody has been skipped on the way there. */
function abreast({ line, betterLine }: Comparison, moves: number): [Ply, Ply] | null {
  const [ply, otherwise] = [line[moves - 1], betterLine[moves - 1]];
  const isInStep = line
    .slice(0, moves)
    .every(({ colour }, at) => betterLine[at]?.colour === colour);
  return ply && otherwise && isInStep ? [ply, otherwise] : null;
}

/** A claim that a count comes out worse after so many moves of each line. */
const counting =
  (
    code: 'few-moves' | 'frontier',
    moves: number,
    countedAfter: (ply: Ply, comparison: Comparison) => Square[],
    isWorse: (count: number, instead: number) => boolean,
  ): Finder =>
  (comparison) => {
    const plies = abreast(comparison, moves);
    if (plies === null) return null;
    const framed = countedAfter(plies[0], comparison);
    const [count, instead] = [framed.length, countedAfter(plies[1], comparison).length];
    if (!isWorse(count, instead)) return null;
    return { code, count, instead, line: upTo(comparison.line, plies[0]), framed };
  };

const fewMoves = (moves: number): Finder =>
  counting(
    'few-moves',
    moves,
    (ply, { mover }) => (ply.colour === mover ? [] : movesFor(ply, mover)),
    (count, instead) => instead - count >= TELLING && count <= (instead * 2) / 3,
  );

const exposes = (moves: number, telling: number): Finder =>
  counting(
    'frontier',
    moves,
    ({ after }, { mover, empties }) => (empties < EARLY ? [] : frontierOf(after.cells, mover)),
    (count, instead) => count - instead >= telling,
  );

const miscount: Finder = ({ empties, line, betterLine, mover }) => {
  const [end, otherwise] = [line.at(-1)?.after, betterLine.at(-1)?.after];
  if (empties > COUNTABLE || end?.turn !== null || otherwise?.turn !== null) return null;
  const [score, instead] = [officialScore(end.cells), officialScore(otherwise.cells)];
  if (score[mover] >= instead[mover]) return null;
  return { code: 'miscount', score, instead, line: squaresOf(line), framed: [] };
};

/** The plainest first. */
const FINDERS: readonly Finder[] = [
  wipeOut,
  givesCorner,
  missesCorner,
  besideCorner('x-square'),
  parity,
  miscount,
  opens,
  besideCorner('c-square'),
  fewMoves(2),
  exposes(1, TELLING),
  fewMoves(4),
  exposes(LINE_LENGTH, TELLING + 1),
];

/** Why the first move of `worse` is worse than that of `best`, which the caller has established. */
export function reasonFor(position: Position, worse: Line, best: Line): Reason {
  const [line, betterLine] = [playLine(position, worse), playLine(position, best)];
  const [[move], [better]] = [line, betterLine];
  if (move === undefined || better === undefined) throw new RangeError('A line has no move');
  const { cells } = position;
  const empties = cells.filter((cell) => cell === null).length;
  const sides = { mover: move.colour, opponent: opposite(move.colour) };
  const comparison = { cells, empties, ...sides, move, better, line, betterLine };
  const about = { mover: move.colour, better: better.square };
  for (const find of FINDERS) {
    const found = find(comparison);
    if (found !== null) return { ...found, ...about };
  }
  return { code: 'none', line: worse.slice(0, LINE_LENGTH), framed: [], ...about };
}
