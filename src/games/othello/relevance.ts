import { unwrap } from '../../core/result.js';
import type { OthelloState } from './game.js';
import { legalMoves, play, type Cell, type Position } from './rules.js';
import { SQUARES } from './square.js';
import { isSameBoard, SYMMETRIES } from './symmetry.js';

// Counted in discs. The younger a game, the more other games are like it by chance.
const SAME_FROM = 6;
const NEXT_DOOR_FROM = 10;
const ALIKE_FROM = 20;

/** One move played elsewhere leaves two squares filled differently, and turns a few discs. */
const MOST_FILLED_DIFFERENTLY = 2;
const MOST_DIFFERENT = 8;

function isAlike(one: readonly Cell[], other: readonly Cell[]): boolean {
  return SYMMETRIES.some((turn) => {
    const different = SQUARES.filter((square) => one[square] !== other[turn(square)]);
    const filled = different.filter(
      (square) => one[square] === null || other[turn(square)] === null,
    );
    return different.length <= MOST_DIFFERENT && filled.length <= MOST_FILLED_DIFFERENTLY;
  });
}

/** Whether the engine's values for any of these positions would help with a running game. */
export function bearsOn(valued: readonly Position[], { position, plies }: OthelloState): boolean {
  const discs = position.cells.filter((cell) => cell !== null).length;
  if (discs < SAME_FROM) return false;
  if (discs < NEXT_DOOR_FROM)
    return valued.some(({ cells }) => cells.join() === position.cells.join());
  const nextDoor = [
    position,
    ...plies.slice(-1).map(({ before }) => before),
    ...legalMoves(position).map((square) => unwrap(play(position, square)).after),
  ];
  return valued.some(
    ({ cells }) =>
      nextDoor.some((near) => isSameBoard(cells, near.cells)) ||
      (discs >= ALIKE_FROM && isAlike(cells, position.cells)),
  );
}
