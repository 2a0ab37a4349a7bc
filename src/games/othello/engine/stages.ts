import type { Board } from './board.js';
import { DISC, INFINITE, type Core } from './core.js';

/** One step of iterative deepening: so many plies ahead, or to the end. */
export type Stage = number;
export const EXACT: Stage = Infinity;

const WINDOW_DISCS = 2;
/** With this many empty squares, a search of as many plies costs a twentieth of solving. */
const EVEN_AT = 24;
/** A draft in the core's table is less than 64. */
const DEEPEST = 60;
/** Near the highest score a search can prune little, and solving costs less than looking deeper. */
const WIPEOUT = 60 * DISC;

/**
 * Each stage leaves moves in the table and a value to start from, which repays its cost. A depth
 * beyond the end of the game still gains, since it makes up for what the search prunes.
 */
export function stagesFor(empties: number, depthLimit = Infinity): Stage[] {
  const depthsTo = (last: number): Stage[] => Array.from({ length: last }, (_, index) => index + 1);
  if (depthLimit < empties) return depthsTo(depthLimit);
  return [...depthsTo(Math.max(1, Math.min(DEEPEST, 2 * empties - EVEN_AT))), EXACT];
}

/** The stages after the first glance. While the `lead` found so far is a wipeout, it goes on to solve. */
export function* deepening(
  empties: number,
  depthLimit: number | undefined,
  lead: () => number,
): Generator<Stage> {
  const stages = stagesFor(empties, depthLimit).slice(1);
  for (const stage of stages) {
    if (stage === EXACT || !stages.includes(EXACT) || Math.abs(lead()) < WIPEOUT) yield stage;
  }
}

/** Closes in on a final score from a `guess`, by asking on which side of a threshold it lies. */
export function closeIn(guess: number, test: (threshold: number) => number): number {
  let lower = -64;
  let upper = 64;
  let score = 2 * Math.round(guess / 2);
  while (lower < upper) {
    const threshold = score <= lower ? lower + 1 : Math.min(score, upper) - 1;
    score = test(threshold);
    if (score > threshold) lower = score;
    else upper = score;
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
  if (stage < EXACT) {
    return aspire(guess, (alpha, beta) => 0 - core.search(mover, other, stage - 1, -beta, -alpha));
  }
  return DISC * closeIn(guess / DISC, (threshold) => 0 - core.solve(mover, other, -threshold));
}
