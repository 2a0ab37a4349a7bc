// Games that begin elsewhere than at the standard start.

import { formatObf } from './engine/obf.js';
import type { OthelloSetup } from './game.js';
import { HANDICAP_CORNERS } from './position-text.js';
import { START, type Colour, type Position } from './rules.js';
import { formatSquare, type Square } from './square.js';

export const afterMoves = (moves: readonly Square[]): OthelloSetup => ({
  opening: moves.map(formatSquare),
  isChosen: true,
});

export const atPosition = ({ cells, turn }: Position): OthelloSetup => ({
  opening: [],
  position: formatObf({ cells, colour: turn ?? 'black' }),
  isChosen: true,
});

export interface PlayedLine {
  readonly start: Position;
  readonly moves: readonly Square[];
}

export const afterLine = ({ start, moves }: PlayedLine): OthelloSetup => ({
  ...(start !== START && atPosition(start)),
  ...afterMoves(moves),
});

export function withHandicap(colour: Colour, corners: number): OthelloSetup {
  const given = HANDICAP_CORNERS.slice(0, corners);
  const cells = START.cells.map((cell, square) => (given.includes(square) ? colour : cell));
  return { ...atPosition({ ...START, cells }), handicap: { colour, corners } };
}
