import { unwrap } from '../../core/result.js';
import type { OthelloState } from './game.js';
import { openingAt } from './opening-names.js';
import { legalMoves, play, type Cell, type Position } from './rules.js';
import { SQUARES } from './square.js';
import { disguisesOf } from './symmetry.js';

// Counted in discs. The younger a game, the more other games are like it by chance.
const SAME_FROM = 9;
const NEXT_DOOR_FROM = 10;
const ALIKE_FROM = 20;

/** One move played elsewhere leaves two squares filled differently, and turns a few discs. */
const MOST_FILLED_DIFFERENTLY = 2;
const MOST_DIFFERENT = 8;

function isAlike(one: readonly Cell[], other: readonly Cell[]): boolean {
  const different = SQUARES.filter((square) => one[square] !== other[square]);
  const filled = different.filter((square) => one[square] === null || other[square] === null);
  return different.length <= MOST_DIFFERENT && filled.length <= MOST_FILLED_DIFFERENTLY;
}

/** Whether the engine's values for any of these positions would help with a running game. */
export function bearsOn(valued: readonly Position[], { position, plies }: OthelloState): boolean {
  const discs = position.cells.filter((cell) => cell !== null).length;
  // Common openings are in every book, and give nothing away.
  if (discs < SAME_FROM || openingAt(position) !== null) return false;
  const nextDoor = [
    ...plies.slice(-1).map(({ before }) => before),
    ...legalMoves(position).map((square) => unwrap(play(position, square)).after),
  ];
  const near = discs < NEXT_DOOR_FROM ? [position] : [position, ...nextDoor];
  const boards = new Set(near.flatMap(({ cells }) => disguisesOf(cells)).map(String));
  const likenesses = discs < ALIKE_FROM ? [] : disguisesOf(position.cells);
  return valued.some(
    ({ cells }) => boards.has(String(cells)) || likenesses.some((it) => isAlike(cells, it)),
  );
}
