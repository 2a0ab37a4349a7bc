// Reasons about having moves: walls, quiet moves, tempo, and running out.

import { capturedBy } from '../edges.js';
import {
  CORNERS,
  exposedBy,
  frontierOf,
  isSafe,
  movesFor,
  safeMovesOpenedBy,
} from '../features.js';
import { legalMoves, play, type Cell, type Colour, type Ply } from '../rules.js';
import { isOnEdge, type Square } from '../square.js';
import {
  cellsAfter,
  LINE_LENGTH,
  nearness,
  soonBy,
  takerOf,
  upTo,
  type Comparison,
  type Finder,
} from './comparison.js';

/** With fewer empty squares than this, the order of the last moves matters more than their number. */
const FEWEST_EMPTIES = 13;
/** With fewer than this, nearly every disc touches an empty square or none does. */
const OPEN_BOARD = 18;

const safeMovesFor = (cells: readonly Cell[], colour: Colour): number =>
  movesFor(cells, colour).filter((square) => isSafe(cells, colour, square)).length;

/** A move more or less matters most to a side that has few. */
const worthOfMoves = (more: number, fewer: number): number =>
  8 * Math.log((more + 2) / (fewer + 2));

const opens: Finder = ({ empties, move, better, opponent }) => {
  const repliesTo = ({ after }: Ply): Square[] => movesFor(after.cells, opponent);
  const [count, instead] = [repliesTo(move).length, repliesTo(better).length];
  if (count - instead < 2 || empties < FEWEST_EMPTIES) return null;
  const safeAfter = ({ after }: Ply): number => safeMovesFor(after.cells, opponent);
  const broken = exposedBy(move).length - exposedBy(better).length;
  const isWall = exposedBy(move).length >= 2 && broken > 0;
  if (!isWall && count < 1.25 * instead) return null;
  return {
    code: isWall ? 'wall' : 'replies',
    count,
    instead,
    line: [move.square],
    framed: repliesTo(move),
    worth: 1 + worthOfMoves(safeAfter(move), safeAfter(better)) + Math.max(0, broken),
    isShared: (other) => repliesTo(other).length >= count,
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

const fewMoves =
  (moves: number): Finder =>
  (comparison) => {
    const { line, mover, empties } = comparison;
    const [ply, otherwise] = abreast(comparison, moves) ?? [];
    if (!ply || !otherwise || ply.colour === mover || empties < FEWEST_EMPTIES) return null;
    const framed = movesFor(ply.after.cells, mover);
    const [count, instead] = [framed.length, movesFor(otherwise.after.cells, mover).length];
    if (instead - count < 2 || count > 0.7 * instead) return null;
    const safeAfter = ({ after }: Ply): number => safeMovesFor(after.cells, mover);
    const worth = worthOfMoves(instead + safeAfter(otherwise), count + safeAfter(ply));
    return {
      code: 'few-moves',
      count,
      instead,
      line: upTo(line, ply),
      framed,
      worth: worth * nearness(line, ply) ** 1.5,
    };
  };

const exposes =
  (moves: number): Finder =>
  (comparison) => {
    const { line, mover, empties, move } = comparison;
    const [ply, otherwise] = abreast(comparison, moves) ?? [];
    if (!ply || !otherwise || empties < OPEN_BOARD) return null;
    const frontierAfter = ({ after }: Ply): Square[] => frontierOf(after.cells, mover);
    const framed = frontierAfter(ply);
    const [count, instead] = [framed.length, frontierAfter(otherwise).length];
    if (count - instead < 2) return null;
    return {
      code: 'frontier',
      count,
      instead,
      line: upTo(line, ply),
      framed,
      worth: (count - instead) * (ply === move ? 1.4 : 0.45) * Math.min(1, empties / 32),
      ...(ply === move && { isShared: (other) => frontierAfter(other).length >= count }),
    };
  };

/** The mover's next moves are the only legal ones. If they cost a corner, this is why. */
const forced: Finder = ({ empties, line, betterLine, mover, opponent }) => {
  const forcedIn = (plies: readonly Ply[]): Ply[] =>
    soonBy(mover, plies).filter(({ before }) => legalMoves(before).length === 1);
  const plies = forcedIn(line);
  const last = plies.at(-1);
  if (!last || forcedIn(betterLine).length > 0 || empties < FEWEST_EMPTIES) return null;
  const next = line[line.indexOf(last) + 1];
  const costsCorner = next?.colour === opponent && CORNERS.includes(next.square);
  return {
    code: 'forced',
    line: upTo(line, costsCorner ? next : last),
    framed: plies.map(({ square }) => square),
    worth: (plies.length === 1 ? 5 * nearness(line, last) : 16) * (costsCorner ? 2 : 1),
  };
};

const isTempo = (ply: Ply): boolean =>
  isSafe(ply.before.cells, ply.colour, ply.square) && safeMovesOpenedBy(ply).length === 0;

const isQuiet = (ply: Ply): boolean => exposedBy(ply).length === 0 && !isOnEdge(ply.square);

const missesQuiet: Finder = ({ empties, move, better }) => {
  if (!isQuiet(better) || exposedBy(move).length === 0 || empties < FEWEST_EMPTIES) return null;
  return {
    code: 'misses-quiet',
    line: [move.square],
    framed: exposedBy(move),
    worth: 5 + safeMovesOpenedBy(move).length - safeMovesOpenedBy(better).length,
    isShared: 'missed',
  };
};

const missesTempo: Finder = ({ empties, move, better, line }) => {
  const framed = safeMovesOpenedBy(move).filter((square) => square !== better.square);
  if (!isTempo(better) || framed.length === 0 || empties < FEWEST_EMPTIES) return null;
  const isUsed = framed.some((square) => square === line[1]?.square);
  const worth = 2 + Math.min(3, framed.length) + (isUsed ? 2 : 0);
  return { code: 'misses-tempo', line: [move.square], framed, worth, isShared: 'missed' };
};

const isFree = (ply: Ply): boolean => isTempo(ply) || isQuiet(ply);

const givesTempo: Finder = ({ empties, move, better, line, betterLine, opponent }) => {
  const reply = line[1];
  if (reply?.colour !== opponent || empties < FEWEST_EMPTIES) return null;
  const allows = ({ after }: Ply): boolean => {
    const played = play({ ...after, turn: opponent }, reply.square);
    return played.ok && isFree(played.value);
  };
  if (!allows(move) || allows(better)) return null;
  if (reply.square === better.square || capturedBy(reply).length > 0) return null;
  return {
    code: 'gives-tempo',
    square: reply.square,
    line: upTo(line, reply),
    framed: [reply.square],
    // It matters less if the better move leaves a reply that is as quiet.
    worth: soonBy(opponent, betterLine).slice(0, 1).some(isFree) ? 3 : 6,
    isShared: allows,
  };
};

/** The best reply is a move that only the worse move allows. */
const givesAccess: Finder = ({ empties, better, line, opponent }) => {
  const reply = line[1];
  if (reply?.colour !== opponent || empties < FEWEST_EMPTIES) return null;
  const { square } = reply;
  const allows = ({ after }: Ply): boolean => movesFor(after.cells, opponent).includes(square);
  if (allows(better) || square === better.square) return null;
  const drawing = { line: upTo(line, reply), framed: [square] };
  return { code: 'gives-access', square, ...drawing, worth: 3.5, isShared: allows };
};

/** A corner or a tempo that the opponent cannot take away, and that best play keeps for later. */
const canWait: Finder = ({ move, better, betterLine, mover, opponent }) => {
  const { square } = move;
  const isCorner = CORNERS.includes(square);
  const taker = takerOf(betterLine, square);
  const isKept = isCorner && movesFor(cellsAfter(betterLine), mover).includes(square);
  if (!(taker === mover || isKept) || !(isCorner || isTempo(move))) return null;
  if (movesFor(better.after.cells, opponent).includes(square)) return null;
  return { code: 'can-wait', line: [square], framed: [], worth: isCorner ? 7 : 4 };
};

export const MOBILITY_FINDERS: readonly Finder[] = [
  opens,
  ...[2, 4, LINE_LENGTH].map(fewMoves),
  ...[1, LINE_LENGTH].map(exposes),
  forced,
  missesQuiet,
  missesTempo,
  givesTempo,
  givesAccess,
  canWait,
];
