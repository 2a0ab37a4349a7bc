// What the words of each lesson's task mean, worked out from the rules and the engine.

import { edgeOf, unbalancedEdges, wedgedBetween } from '../../../src/games/othello/edges.js';
import type { Engine } from '../../../src/games/othello/engine/engine.js';
import { soundMoves, steadyValues } from '../../../src/games/othello/engine/refute.js';
import {
  CORNERS,
  diagonalHeld,
  emptyCornerBeside,
  movesFor,
  movesOpenedBy,
  regionOf,
} from '../../../src/games/othello/features.js';
import type { Ask } from '../../../src/games/othello/practice/asks.js';
import { COUNTS } from '../../../src/games/othello/practice/counts.js';
import {
  countDiscs,
  legalMoves,
  opposite,
  playLine,
  skippedBy,
  type Colour,
  type Ply,
  type Position,
} from '../../../src/games/othello/rules.js';
import { columnOf, isOnEdge, rowOf } from '../../../src/games/othello/square.js';

const pliesFrom = (position: Position) =>
  legalMoves(position).map((square) => playLine(position, [square])[0]!);

const cornersFor = ({ cells }: Position, colour: Colour) =>
  movesFor(cells, colour).filter((square) => CORNERS.includes(square));

type Test = (ply: Ply, all: Ply[], last: Ply | undefined, engine: Engine) => boolean;

const most =
  (count: (ply: Ply) => number, sign = 1): Test =>
  (ply, all) =>
    all.every((other) => sign * count(other) <= sign * count(ply));

/** Whatever the reply, the mover can then take a corner, which was not on offer before. */
const winsCorner = ({ before, after, colour }: Ply, corners = CORNERS) =>
  cornersFor(before, colour).length === 0 &&
  after.turn === opposite(colour) &&
  pliesFrom(after).every((reply) =>
    cornersFor(reply.after, colour).some((corner) => corners.includes(corner)),
  );

const cornerRisked = ({ before, square }: Ply, onEdge: boolean) =>
  isOnEdge(square) === onEdge ? emptyCornerBeside(before.cells, square) : undefined;

const punishes =
  (onEdge: boolean): Test =>
  (ply, _, last) => {
    const corner = last && last.colour !== ply.colour ? cornerRisked(last, onEdge) : undefined;
    return corner !== undefined && winsCorner(ply, [corner]);
  };

const wins: Test = ({ before, square }, _all, _last, engine) => {
  const { moves, exact } = steadyValues(engine, before);
  return exact && moves.some((move) => move.square === square && move.value > 0);
};

const isCorner: Test = ({ square }) => CORNERS.includes(square);

const TESTS: Record<Ask, Test> = {
  'any-move': () => true,
  'flip-diagonal': ({ square, lines }) =>
    lines.some(([disc]) => rowOf(disc!) !== rowOf(square) && columnOf(disc!) !== columnOf(square)),
  'most-directions': most(COUNTS.directions),
  'force-skip': (ply) => skippedBy(ply) !== null,
  'wipe-out': ({ after, colour }) => !after.cells.includes(opposite(colour)),
  'take-corner': isCorner,
  collect: isCorner,
  'deny-corner': ({ after, colour }) => cornersFor(after, opposite(colour)).length === 0,
  'win-corner': (ply) => winsCorner(ply),
  'most-stable': most(COUNTS.anchored),
  'avoid-x': (ply) => cornerRisked(ply, false) === undefined,
  'punish-x': punishes(false),
  'avoid-c': (ply) => cornerRisked(ply, true) === undefined,
  'punish-c': punishes(true),
  'from-behind'(ply, ...rest) {
    const discs = countDiscs(ply.before.cells);
    return discs[ply.colour] * 2 < discs[opposite(ply.colour)] && wins(ply, ...rest);
  },
  'fewest-replies': most(COUNTS.replies, -1),
  quietest: most(COUNTS.frontier, -1),
  sound: ({ before, square }, _all, _last, engine) => soundMoves(engine, before).includes(square),
  tempo: (ply) => movesOpenedBy(ply).length === 0,
  wedge: (ply) => wedgedBetween(ply).length > 0,
  'odd-region': ({ before, square }) => regionOf(before.cells, square).length % 2 === 1,
  win: wins,
  finish: ({ after }) => after.turn === null,
  'hold-diagonal'(ply) {
    const corner = cornerRisked(ply, false);
    return corner !== undefined && diagonalHeld(ply.after.cells, corner, ply.colour).length > 0;
  },
  'cut-diagonal': ({ before, after, colour }) =>
    CORNERS.some(
      (corner) =>
        diagonalHeld(before.cells, corner, opposite(colour)).length > 0 &&
        movesFor(after.cells, colour).includes(corner),
    ),
  'attack-five': ({ before, square, colour }) =>
    unbalancedEdges(before.cells, opposite(colour)).some(({ weakness }) => weakness === square),
  'offer-corner': (ply) => movesOpenedBy(ply).some((square) => CORNERS.includes(square)),
  'spring-trap': (ply) => edgeOf(ply.square) !== undefined && winsCorner(ply),
};

/** Every move that does what is asked. */
export function movesThat(ask: Ask, position: Position, last: Ply | undefined, engine: Engine) {
  const all = pliesFrom(position);
  return all.filter((ply) => TESTS[ask](ply, all, last, engine)).map(({ square }) => square);
}
