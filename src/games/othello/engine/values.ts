import type { Position } from '../rules.js';
import { SQUARES, type Square } from '../square.js';
import { SYMMETRIES } from '../symmetry.js';
import { boardOf } from './board.js';
import { lookUp } from './book.js';
import type { Engine, Limits } from './engine.js';
import { moveValues, type MoveValue, type MoveValues } from './search.js';

/** In whole discs, rounded once, so that the words, the picture and the losses all agree. */
export interface ShownValues extends MoveValues {
  readonly best: MoveValue;
}

/** With so many empty squares or fewer, the coach's values are exact. */
export const SOLVING_FROM = 18;

/** An estimate that is nearer than this many discs to another may be no different. */
export const NOISE = 4;

export const isMistake = (loss: number, exact: boolean): boolean => loss >= (exact ? 1 : NOISE);

/** A fall from +40 to −60 is no loss of 100 discs to someone who sees 64 squares. */
export const isBeyondCounting = (loss: number): boolean => loss > SQUARES.length;

/** Moves that mirror each other, as the four first moves do, get one value. */
export function shownValues({ cells }: Position, { moves, exact }: MoveValues): ShownValues {
  const mirrors = SYMMETRIES.filter((turned) =>
    SQUARES.every((square) => cells[square] === cells[turned(square)]),
  );
  const valueOf = (square: Square): number | undefined =>
    moves.find((move) => mirrors.some((turned) => turned(move.square) === square))?.value;
  const shown = moves
    .map(({ square, value }) => ({ square, value: Math.round(valueOf(square) ?? value) + 0 }))
    .sort((a, b) => b.value - a.value);
  const [best] = shown;
  if (best === undefined) throw new RangeError('The mover has no move');
  return { moves: shown, exact, best };
}

/** A time limit that never runs out, and lets `giveWay` throw to stop the search. */
export const untimed = (giveWay: () => void) => (): number => {
  giveWay();
  return Infinity;
};

/** The book's values where it has them, as in a review, and otherwise a search's. */
export function valuesOf(engine: Engine, position: Position, limits: Limits): ShownValues {
  const moves = lookUp(engine.book, position);
  return shownValues(
    position,
    moves ? { moves, exact: false } : moveValues(engine, boardOf(position), limits),
  );
}
