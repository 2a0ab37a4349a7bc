// What the words of each lesson's task mean, worked out from the rules and the engine.

import type { Engine } from '../../../src/games/othello/engine/engine.js';
import { steadyValues } from '../../../src/games/othello/engine/refute.js';
import { CORNERS, emptyCornerBeside, regionOf } from '../../../src/games/othello/features.js';
import type { Ask } from '../../../src/games/othello/practice/asks.js';
import { COUNTS } from '../../../src/games/othello/practice/counts.js';
import { legalMoves, playLine, type Ply, type Position } from '../../../src/games/othello/rules.js';
import { isOnEdge, rowOf } from '../../../src/games/othello/square.js';

const pliesFrom = (position: Position) =>
  legalMoves(position).map((square) => playLine(position, [square])[0]!);

const cornersFor = (position: Position, turn: 'black' | 'white') =>
  legalMoves({ ...position, turn }).filter((square) => CORNERS.includes(square));

type Test = (ply: Ply, all: Ply[], last: Ply | undefined, engine: Engine) => boolean;

const most =
  (count: (ply: Ply) => number, sign = 1): Test =>
  (ply, all) =>
    all.every((other) => sign * count(other) <= sign * count(ply));

/** Whatever White replies, Black can then take a corner, which was not on offer before. */
const winsCorner = ({ before, after }: Ply, corners = CORNERS) =>
  cornersFor(before, 'black').length === 0 &&
  after.turn === 'white' &&
  pliesFrom(after).every((reply) =>
    cornersFor(reply.after, 'black').some((corner) => corners.includes(corner)),
  );

const cornerRisked = ({ before, square }: Ply, onEdge: boolean) =>
  isOnEdge(square) === onEdge ? emptyCornerBeside(before.cells, square) : undefined;

const punishes =
  (onEdge: boolean): Test =>
  (ply, _, last) => {
    const corner = last?.colour === 'white' ? cornerRisked(last, onEdge) : undefined;
    return corner !== undefined && winsCorner(ply, [corner]);
  };

function isWedge({ before, square }: Ply) {
  const step = [0, 7].includes(rowOf(square)) ? 1 : 8;
  const isBetween = [square - step, square + step].every((it) => before.cells[it] === 'white');
  return isOnEdge(square) && !CORNERS.includes(square) && isBetween;
}

const wins: Test = ({ before, square }, _all, _last, engine) => {
  const { moves, exact } = steadyValues(engine, before);
  return exact && moves.some((move) => move.square === square && move.value > 0);
};

const TESTS: Record<Ask, Test> = {
  'any-move': () => true,
  'most-flips': most(COUNTS.flips),
  'most-directions': most(COUNTS.directions),
  'force-skip': ({ after }) => after.turn === 'black',
  'wipe-out': ({ after }) => !after.cells.includes('white'),
  'take-corner': ({ square }) => CORNERS.includes(square),
  'deny-corner': ({ after }) => cornersFor(after, 'white').length === 0,
  'win-corner': (ply) => winsCorner(ply),
  'most-stable': most(COUNTS.anchored),
  'avoid-x': (ply) => cornerRisked(ply, false) === undefined,
  'punish-x': punishes(false),
  'avoid-c': (ply) => cornerRisked(ply, true) === undefined,
  'punish-c': punishes(true),
  'fewest-flips': most(COUNTS.flips, -1),
  'fewest-replies': most(COUNTS.replies, -1),
  quietest: most(COUNTS.frontier, -1),
  wedge: isWedge,
  'odd-region': ({ before, square }) => regionOf(before.cells, square).length % 2 === 1,
  win: wins,
};

/** Every move that does what is asked. */
export function movesThat(ask: Ask, position: Position, last: Ply | undefined, engine: Engine) {
  const all = pliesFrom(position);
  return all.filter((ply) => TESTS[ask](ply, all, last, engine)).map(({ square }) => square);
}
