import { fail, ok, type Result } from '../../../core/result.js';
import type { Cell, Colour } from '../rules.js';

/** A position as a problem states it: `colour` is due to move, even if it can only pass. */
export interface Problem {
  readonly cells: readonly Cell[];
  readonly colour: Colour;
}

const CELLS: Readonly<Record<string, Cell>> = {
  X: 'black',
  '*': 'black',
  B: 'black',
  O: 'white',
  0: 'white',
  W: 'white',
  '-': null,
  '.': null,
};

/** Reads one line of OBF or a Zebra script: 64 squares, the side, and anything after `;` or `%`. */
export function parseObf(line: string): Result<Problem, string> {
  const [board = '', side, extra] = line
    .replace(/[;%].*/s, '')
    .trim()
    .split(/\s+/);
  const cells: Cell[] = [];
  for (const symbol of board) {
    const cell = CELLS[symbol.toUpperCase()];
    if (cell === undefined) {
      return fail(`square ${cells.length + 1} is ${JSON.stringify(symbol)}, not X, O or -`);
    }
    cells.push(cell);
  }
  if (cells.length !== 64) return fail(`the board has ${cells.length} squares, not 64`);
  if (side === undefined) return fail('the side to move, X or O, is missing');
  const colour = side.length === 1 ? CELLS[side.toUpperCase()] : null;
  if (!colour) return fail(`the side to move is ${JSON.stringify(side)}, not X or O`);
  if (extra !== undefined) return fail(`a ; must come before ${JSON.stringify(extra)}`);
  return ok({ cells, colour });
}

export function formatObf({ cells, colour }: Problem): string {
  const symbol = (cell: Cell): string => (cell === null ? '-' : cell === 'black' ? 'X' : 'O');
  return `${cells.map(symbol).join('')} ${symbol(colour)}`;
}
