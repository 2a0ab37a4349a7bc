import type { Square } from '../square.js';
import { afterMove, emptiesOf, movesOf, type Board } from './board.js';
import { DISC, INFINITE, type Core } from './core.js';
import { type Engine, type Limits } from './engine.js';
import { aspire, closeIn, deepening, EXACT, valueOfMove, type Stage } from './stages.js';

export interface MoveValue {
  readonly square: Square;
  /** The mover's expected final lead, in discs. */
  readonly value: number;
}

export interface BestMove extends MoveValue {
  readonly exact: boolean;
  readonly nodes: number;
}

export interface MoveValues {
  /** Every legal move, best first. */
  readonly moves: readonly MoveValue[];
  /** Whether the values are final scores under perfect play. */
  readonly exact: boolean;
}

export interface Candidate {
  readonly square: Square;
  readonly next: Board;
  /** In parts of a disc. */
  readonly value: number;
}

export type Candidates = [Candidate, ...Candidate[]];

/** The nodes spent on each square. A move that is plainly worse is dismissed in few. */
type Tally = Map<Square, number>;

/** The share of its time after which a search begins no further stage, by its doubt of the best move. */
const PATIENCE = { least: 0.16, forDoubt: 1.4, most: 1.1 };

export const byValue = (a: Candidate, b: Candidate): number => b.value - a.value;

export const inDiscs = (candidates: readonly Candidate[]): MoveValue[] =>
  candidates.map(({ square, value }) => ({ square, value: value / DISC }));

/** The legal moves, best first at a glance. Nothing can cut this off, so there is always an answer. */
export function candidatesOf(core: Core, board: Board): Candidates {
  const [best, ...rest] = movesOf(core, board)
    .map((square) => {
      const next = afterMove(core, board, square);
      return {
        square,
        next,
        value: 0 - core.search(next.mover, next.other, 0, -INFINITE, INFINITE),
      };
    })
    .sort(byValue);
  if (best === undefined) throw new RangeError('The mover has no move');
  return [best, ...rest];
}

/** A move goes to the front as soon as it proves best, so an unfinished stage still counts. */
function promote(candidates: Candidates, index: number): void {
  candidates.unshift(...candidates.splice(index, 1));
}

function tallied(core: Core, tally: Tally, square: Square, search: () => number): number {
  const before = core.nodeCount();
  const reply = search();
  tally.set(square, (tally.get(square) ?? 0) + core.nodeCount() - before);
  return 0 - reply;
}

function searchRoot(
  core: Core,
  candidates: Candidates,
  tally: Tally,
  depth: number,
  alpha: number,
  beta: number,
): number {
  let best = -INFINITE;
  for (const [index, { square, next }] of candidates.entries()) {
    const floor = Math.max(alpha, best);
    const below = (ceiling: number): number =>
      tallied(core, tally, square, () =>
        core.search(next.mover, next.other, depth - 1, -ceiling, -floor),
      );
    let value = below(index === 0 ? beta : floor + 1);
    if (index > 0 && value > floor && value < beta) value = below(beta);
    if (value > floor) promote(candidates, index);
    best = Math.max(best, value);
    if (best >= beta) break;
  }
  return best;
}

function solveRoot(core: Core, candidates: Candidates, tally: Tally, threshold: number): number {
  let best = -64;
  for (const [index, { square, next }] of candidates.entries()) {
    const solve = (): number => core.solve(next.mover, next.other, -threshold);
    best = Math.max(best, tallied(core, tally, square, solve));
    if (best > threshold) {
      promote(candidates, index);
      break;
    }
  }
  return best;
}

/** Brings the best move to the front, and gives its value. */
export function findBest(
  core: Core,
  candidates: Candidates,
  stage: Stage,
  guess: number,
  tally: Tally = new Map(),
): number {
  if (stage < EXACT) {
    return aspire(guess, (alpha, beta) => searchRoot(core, candidates, tally, stage, alpha, beta));
  }
  const test = (threshold: number): number => solveRoot(core, candidates, tally, threshold);
  return DISC * closeIn(guess / DISC, test);
}

/** Every move's value at one stage, best first. */
export function valueAll(core: Core, candidates: readonly Candidate[], stage: Stage): Candidate[] {
  return candidates
    .map((move) => ({ ...move, value: valueOfMove(core, move.next, stage, move.value) }))
    .sort(byValue);
}

/** Under a time limit, it answers early when the move is plain. */
export function bestMove(engine: Engine, board: Board, limits: Limits = {}): BestMove {
  const { core } = engine;
  const candidates = candidatesOf(core, board);
  let { value } = candidates[0];
  let exact = false;
  const tally: Tally = new Map();
  engine.within(limits, (spent) => {
    for (const stage of deepening(emptiesOf(board), limits.depth, () => value)) {
      value = findBest(core, candidates, stage, value, tally);
      exact = stage === EXACT;
      const doubt = 1 - (tally.get(candidates[0].square) ?? 0) / (core.nodeCount() || 1);
      const patience = Math.min(PATIENCE.most, PATIENCE.least + PATIENCE.forDoubt * doubt);
      if (spent() > patience) break;
    }
  });
  return { square: candidates[0].square, value: value / DISC, exact, nodes: core.nodeCount() };
}

/** Values every move at the last stage that could be finished for all of them. */
export function moveValues(engine: Engine, board: Board, limits: Limits = {}): MoveValues {
  const { core } = engine;
  let candidates: readonly Candidate[] = candidatesOf(core, board);
  let exact = false;
  // Every move is solved or none, so the closest one decides.
  const leastLead = (): number => Math.min(...candidates.map(({ value }) => Math.abs(value)));
  engine.within(limits, () => {
    for (const stage of deepening(emptiesOf(board), limits.depth, leastLead)) {
      candidates = valueAll(core, candidates, stage);
      exact = stage === EXACT;
    }
  });
  return { moves: inDiscs(candidates), exact };
}
