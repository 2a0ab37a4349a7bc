// Reasons about corners, the squares beside them and the diagonals that lead to them.

import { EDGES, wedgedBetween } from '../edges.js';
import {
  CORNERS,
  diagonalHeld,
  emptyCornerBeside,
  isXSquare,
  movesFor,
  movesOpenedBy,
  safeMovesOpenedBy,
} from '../features.js';
import { opposite, type Colour, type Ply } from '../rules.js';
import { isOnEdge, type Square } from '../square.js';
import { cellsAfter, nearness, soonBy, swingOn, takerOf, upTo, type Finder } from './comparison.js';

/** With fewer empty squares than this, the squares beside corners have to be played anyway. */
const EARLY = 18;

const isCorner = ({ square }: Ply): boolean => CORNERS.includes(square);

/** A corner that `colour` takes in one line and not in the other: at once, or soon and as one more. */
function cornerWon(colour: Colour, line: readonly Ply[], other: readonly Ply[]): Ply | undefined {
  const count = (plies: readonly Ply[]): number =>
    plies.filter((ply) => ply.colour === colour && isCorner(ply)).length;
  const isSlower = soonBy(colour, other)
    .slice(0, 2)
    .every((ply) => !isCorner(ply));
  const counted = count(line) > count(other) ? Infinity : Number(isSlower);
  // Best play often puts off a corner that cannot run away.
  const putOff = movesFor(cellsAfter(other), colour);
  return soonBy(colour, line)
    .slice(0, counted)
    .filter(isCorner)
    .find(({ square }) => takerOf(other, square) !== colour && !putOff.includes(square));
}

/** A corner, and the edge discs that come with it. */
function worthOf(ply: Ply, line: readonly Ply[], other: readonly Ply[]): number {
  const edges = EDGES.filter(({ squares }) => squares.includes(ply.square));
  const squares = edges.flatMap((edge) => edge.squares);
  return (12 + swingOn(squares, ply.colour, line, other) / 2) * nearness(line, ply) ** 2;
}

const givesCorner: Finder = ({ line, betterLine, opponent }) => {
  const ply = cornerWon(opponent, line, betterLine);
  if (ply === undefined) return null;
  return {
    code: 'gives-corner',
    corner: ply.square,
    line: upTo(line, ply),
    framed: [ply.square, ...ply.lines.flat()],
    worth: worthOf(ply, line, betterLine),
  };
};

const missesCorner: Finder = ({ move, better, line, betterLine, mover }) => {
  const ply = cornerWon(mover, betterLine, line);
  if (ply === undefined) return null;
  const worth = worthOf(ply, betterLine, line);
  const parts = { corner: ply.square, line: [move.square], framed: [ply.square], worth };
  return ply === better
    ? { code: 'misses-corner', ...parts, isShared: 'missed' }
    : { code: 'forgoes-corner', wins: upTo(betterLine, ply), ...parts, isShared: 'missed' };
};

const besideCorner: Finder = ({ cells, empties, move, betterLine, opponent }) => {
  const corner = emptyCornerBeside(cells, move.square);
  if (corner === undefined || empties < EARLY) return null;
  if (soonBy(opponent, betterLine)[0]?.square === corner) return null;
  const isX = isXSquare(cells, move.square);
  return {
    code: isX ? 'x-square' : 'c-square',
    corner,
    line: [move.square],
    framed: [move.square, corner],
    worth: isX ? empties / 3 : empties / 7,
    isShared: ({ square }) =>
      emptyCornerBeside(cells, square) !== undefined && (!isX || !isOnEdge(square)),
  };
};

/** A move that would do no harm, but for an X-square that it also flips. */
const poisoned: Finder = ({ cells, move, line, opponent }) => {
  const poisonIn = ({ lines }: Ply): Square | undefined =>
    lines.flat().find((disc) => isXSquare(cells, disc));
  const square = poisonIn(move);
  const corner = square === undefined ? undefined : emptyCornerBeside(cells, square);
  if (square === undefined || corner === undefined || move.lines.length < 2) return null;
  if (takerOf(line, corner) !== opponent) return null;
  return {
    code: 'poisoned',
    corner,
    square,
    line: [move.square],
    framed: [square, corner],
    worth: 12,
    isShared: (other) => poisonIn(other) === square,
  };
};

/** The corner that a move lays open, at once or by standing on its X-square. */
function cornerOffered(ply: Ply): Square | undefined {
  const { cells } = ply.before;
  return isXSquare(cells, ply.square)
    ? emptyCornerBeside(cells, ply.square)
    : movesOpenedBy(ply).find((square) => CORNERS.includes(square));
}

const sacrifice: Finder = ({ move, better, line, betterLine, mover, opponent }) => {
  const corner = cornerOffered(better);
  const taken = soonBy(opponent, betterLine).find(({ square }) => square === corner);
  if (corner === undefined || taken === undefined) return null;
  if (soonBy(opponent, line).some(({ square }) => square === corner)) return null;
  const parts = { corner, line: [move.square], framed: [corner], isShared: 'missed' } as const;
  const prize = soonBy(mover, betterLine).find(
    (ply) =>
      betterLine.indexOf(ply) > betterLine.indexOf(taken) &&
      takerOf(line, ply.square) !== mover &&
      (isCorner(ply) || wedgedBetween(ply).length > 0),
  );
  if (prize !== undefined) {
    const wins = upTo(betterLine, prize);
    return { code: 'sacrifice', square: prize.square, wins, ...parts, worth: 15 };
  }
  const isTempo = safeMovesOpenedBy(better).every((square) => square === corner);
  return isTempo ? { code: 'tempo-sacrifice', ...parts, worth: 8 } : null;
};

/** The corner that a move keeps from the other side, by holding the whole diagonal to it. */
function cornerBarred({ after, colour }: Ply): Square | undefined {
  const open = movesFor(after.cells, opposite(colour));
  return CORNERS.find(
    (corner) => diagonalHeld(after.cells, corner, colour).length > 0 && !open.includes(corner),
  );
}

const missesDiagonal: Finder = ({ move, better, line, betterLine, mover, opponent }) => {
  const corner = cornerBarred(better);
  if (
    corner === undefined ||
    soonBy(mover, line)
      .slice(0, 2)
      .some((it) => cornerBarred(it) === corner)
  )
    return null;
  if (
    soonBy(opponent, betterLine)
      .slice(0, 2)
      .some(({ square }) => square === corner)
  )
    return null;
  return {
    code: 'misses-diagonal',
    corner,
    line: [move.square],
    framed: diagonalHeld(better.after.cells, corner, mover),
    worth: 10,
    isShared: (other) => cornerBarred(other) !== corner,
  };
};

const givesDiagonal: Finder = ({ line, betterLine, mover, opponent }) => {
  const [reply] = soonBy(opponent, line);
  const corner = reply && cornerBarred(reply);
  if (reply === undefined || corner === undefined) return null;
  if (soonBy(opponent, betterLine).some((ply) => cornerBarred(ply) === corner)) return null;
  if (soonBy(mover, line).some(({ square }) => square === corner)) return null;
  const framed = diagonalHeld(reply.after.cells, corner, opponent);
  return { code: 'gives-diagonal', corner, line: upTo(line, reply), framed, worth: 8 };
};

export const CORNER_FINDERS: readonly Finder[] = [
  givesCorner,
  missesCorner,
  besideCorner,
  poisoned,
  sacrifice,
  missesDiagonal,
  givesDiagonal,
];
