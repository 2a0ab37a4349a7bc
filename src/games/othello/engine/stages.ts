import type { Board } from './board.js';
import { CERTAIN, DISC, INFINITE, type Core } from './core.js';

/** One step of iterative deepening: so many plies ahead, or to the end with some certainty. */
export type Stage = { readonly depth: number } | { readonly certainty: number };

/** A search that stops this far from the end costs about as much as guessing all the way there. */
const ENDGAME_GAP = 11;
/** For each certainty, the fewest empty squares at which it is worth a stage. */
const GUESSING_FROM = [20, 16, 23, 25, 27];
const WINDOW_DISCS = 2;

export const isExact = (stage: Stage): boolean =>
  'certainty' in stage && stage.certainty === CERTAIN;

/** Each stage leaves moves in the table and a value to start from, which repays its cost. */
export function stagesFor(empties: number, depthLimit = Infinity): Stage[] {
  const depthsTo = (last: number): Stage[] =>
    Array.from({ length: last }, (_, index) => ({ depth: index + 1 }));
  if (depthLimit < empties) return depthsTo(depthLimit);

  const guessing = GUESSING_FROM.flatMap((fewest, certainty) =>
    empties >= fewest ? [certainty] : [],
  );
  return [
    ...depthsTo(Math.max(1, empties - ENDGAME_GAP)),
    ...[...guessing, CERTAIN].map((certainty) => ({ certainty })),
  ];
}

/**
 * Closes in on a final score from a `guess`, by asking on which side of a threshold it lies. A
 * search that guesses may contradict itself, and then the later answer yields to the earlier.
 */
export function closeIn(guess: number, test: (threshold: number) => number): number {
  let lower = -64;
  let upper = 64;
  let score = 2 * Math.round(guess / 2);
  while (lower < upper) {
    const threshold = score <= lower ? lower + 1 : Math.min(score, upper) - 1;
    score = test(threshold);
    if (score > threshold) lower = Math.min(score, upper);
    else upper = Math.max(score, lower);
  }
  return lower;
}

/** Tries a narrow window round `guess` first, and widens it on the side where `search` fails. */
export function aspire(guess: number, search: (alpha: number, beta: number) => number): number {
  let width = WINDOW_DISCS * DISC;
  let alpha = guess - width;
  let beta = guess + width;
  for (;;) {
    const value = search(Math.max(alpha, -INFINITE), Math.min(beta, INFINITE));
    width *= 2;
    if (value <= alpha) alpha = value - width;
    else if (value >= beta) beta = value + width;
    else return value;
  }
}

/** The value, in parts of a disc, of the move that leads to `next`. */
export function valueOfMove(core: Core, next: Board, stage: Stage, guess: number): number {
  const { mover, other } = next;
  if ('depth' in stage) {
    return aspire(
      guess,
      (alpha, beta) => 0 - core.search(mover, other, stage.depth - 1, -beta, -alpha),
    );
  }
  return (
    DISC *
    closeIn(guess / DISC, (threshold) => 0 - core.solve(mover, other, -threshold, stage.certainty))
  );
}
