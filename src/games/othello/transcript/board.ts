import { START, type Cell, type Colour } from '../rules.js';

/** A position as a file states it: `colour` is due to move, even if it can only pass. */
export interface SetUp {
  readonly cells: readonly Cell[];
  readonly colour: Colour;
}

const USUAL_SET_UP: SetUp = { cells: START.cells, colour: 'black' };

const cellOf = (mark: string): Cell =>
  'x*b'.includes(mark) ? 'black' : 'o0w'.includes(mark) ? 'white' : null;

/** Reads 64 marks and the side to move, which only the usual start may leave out. */
export function parseSetUp(text: string): SetUp | null {
  const plain = text.toLowerCase().replace(/\s/g, '');
  const [, marks, side] = /^([-.x*bo0w]{64})(black|white|[x*bo0w])?$/.exec(plain) ?? [];
  if (marks === undefined) return null;
  const cells = Array.from(marks, cellOf);
  const colour = side && cellOf(side.charAt(0));
  if (colour) return { cells, colour };
  return cells.every((cell, square) => cell === START.cells[square]) ? USUAL_SET_UP : null;
}
