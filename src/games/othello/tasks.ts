// The engine's work as the worker pool runs it: plain data in, plain data out.

import { seededRandom } from '../../core/random.js';
import type { Budget } from '../../workers/budget.js';
import type { Level } from '../../core/levels.js';
import type { Position } from './rules.js';
import type { Square } from './square.js';
import { boardOf } from './engine/board.js';
import { createEngine, type Engine } from './engine/engine.js';
import { evenOpening } from './engine/openings.js';
import { chooseMove } from './engine/player.js';
import { endgamePuzzle, type Puzzle } from './engine/puzzles.js';
import { bestMove, moveValues, type MoveValues } from './engine/search.js';

let loaded: Engine | undefined;

/** One for each thread, so that a thread that never meets Othello never pays for it. */
const engine = (): Engine => (loaded ??= createEngine());

export function move(
  input: { position: Position; level: Level; seed: number },
  budget: Budget,
): Square {
  return chooseMove(engine(), input.position, input.level, seededRandom(input.seed), budget);
}

export function values(
  { position, ms }: { position: Position; ms: number },
  budget: Budget,
): MoveValues {
  return moveValues(engine(), boardOf(position), { ms: () => budget(ms) });
}

export function opening({ seed }: { seed: number }): Square[] {
  return evenOpening(engine(), seededRandom(seed));
}

export function puzzle({ seed }: { seed: number }): Puzzle {
  return endgamePuzzle(engine(), seededRandom(seed));
}

/** It has no time limit, so it is for endgames only. */
export function perfect({ position }: { position: Position }): Square {
  return bestMove(engine(), boardOf(position)).square;
}
