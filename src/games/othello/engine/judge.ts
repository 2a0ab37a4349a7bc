// A review's searches. They stop by nodes, never by the clock, and start from an empty table, so
// the same questions get the same answers on every machine.

import { reasonFor, type Line, type Reason } from '../reasons.js';
import type { Position } from '../rules.js';
import type { Square } from '../square.js';
import { boardOf, emptiesOf } from './board.js';
import { lookUp } from './book.js';
import { DISC, type Core } from './core.js';
import type { Engine } from './engine.js';
import { lineAfter } from './lines.js';
import {
  byValue,
  candidatesOf,
  findBest,
  inDiscs,
  valueAll,
  type Candidate,
  type Candidates,
  type MoveValue,
  type MoveValues,
} from './search.js';
import { EXACT, stagesFor, valueOfMove, type Stage } from './stages.js';
import { isMistake, shownValues, SOLVING_FROM, untimed, type ShownValues } from './values.js';

/** A position, and the move to be judged there. With none, the position is only valued. */
export interface Question {
  readonly position: Position;
  readonly played: Square | null;
}

export interface Judgement extends ShownValues {
  /** The discs that the move gave away against the best one. */
  readonly loss: number;
  /** A move has one if, and only if, it is a mistake. */
  readonly reason: Reason | null;
}

/** For each part of a position's search, the nodes after which it begins no further stage. */
const NODES = {
  /** Valuing every move. */
  survey: 40_000,
  /** The same, near enough to the end to value them exactly. */
  solving: 2_000_000,
  /** The played move against the best, when it is clearly a mistake. */
  confirming: 80_000,
  /** The same, while that is in doubt. */
  doubting: 300_000,
};
/** Where any part is cut off. In a lopsided game, cheap stages may lead to one that runs for minutes. */
const MOST_NODES = 8_000_000;
/** The losses, in discs, that a deeper search may well move across the line of blame. */
const DOUBTFUL = { from: 2.5, to: 9 };
/** About a quarter of a second, so that a live move never waits long for the thread. */
const NODES_A_TURN = 2_000_000;

function lossOf(moves: readonly Candidate[], played: Square | null): number {
  const [best] = moves;
  const own = moves.find(({ square }) => square === played);
  return best && own ? (best.value - own.value) / DISC : 0;
}

/** Values the best move and the played one. The rest are only shown to be no better than the best. */
function compare(
  core: Core,
  moves: readonly Candidate[],
  played: Square | null,
  stage: Stage,
): Candidate[] {
  const candidates = [...moves] as Candidates;
  const top = findBest(core, candidates, stage, candidates[0].value);
  const valueOf = ({ square, next, value }: Candidate, rank: number): number => {
    if (rank === 0) return top;
    return Math.min(top, square === played ? valueOfMove(core, next, stage, value) : value);
  };
  return candidates.map((move, rank) => ({ ...move, value: valueOf(move, rank) })).sort(byValue);
}

interface Findings extends MoveValues {
  /** Whether the played move was also clearly worse at the depth before. */
  readonly isSteady: boolean;
}

function examine(engine: Engine, { position, played }: Question, effort: number): Findings {
  const { core } = engine;
  const board = boardOf(position);
  const empties = emptiesOf(board);
  const stages = stagesFor(empties).slice(1);
  function deepen(nodes: () => number, search: (stage: Stage) => void): void {
    const start = core.nodeCount();
    engine.upTo(effort * MOST_NODES, () => {
      while (stages.length > 0 && core.nodeCount() - start < effort * nodes()) {
        stages.splice(0, 1).forEach(search);
      }
    });
  }

  let moves: Candidate[] = candidatesOf(core, board);
  let exact = false;
  deepen(
    () => NODES[empties > SOLVING_FROM ? 'survey' : 'solving'],
    (stage) => {
      moves = valueAll(core, moves, stage);
      exact = stage === EXACT;
    },
  );

  const losses = [lossOf(moves, played)];
  const nodesToConfirm = (): number => {
    const latest = losses.slice(-2);
    if (Math.max(...latest) < DOUBTFUL.from) return 0;
    return Math.min(...latest) < DOUBTFUL.to ? NODES.doubting : NODES.confirming;
  };
  deepen(nodesToConfirm, (stage) => {
    moves = compare(core, moves, played, stage);
    losses.push(lossOf(moves, played));
  });

  return { moves: inDiscs(moves), exact, isSteady: exact || (losses.at(-2) ?? 0) >= DOUBTFUL.from };
}

function judge(engine: Engine, question: Question, effort: number): Judgement {
  const { core, book } = engine;
  const { position, played } = question;
  const known = lookUp(book, position);
  const { moves, exact, isSteady } = known
    ? { moves: known, exact: false, isSteady: true }
    : examine(engine, question, effort);
  const values = shownValues(position, { moves, exact });
  const own = values.moves.find(({ square }) => square === played) ?? values.best;
  const loss = values.best.value - own.value;
  const lineOf = (move: MoveValue): Line => lineAfter(core, boardOf(position), move, exact);
  const isConfirmed = isMistake(loss, exact) && isSteady;
  const reason = isConfirmed
    ? reasonFor(position, lineOf(own), lineOf(values.best), values.moves)
    : null;
  return { ...values, best: loss === 0 ? own : values.best, loss, reason };
}

/**
 * Answers the first question, and as many more as fit in one turn on a thread. They share the
 * table, so ask about a game from its end backwards. `giveWay` may throw to stop the work.
 * `effort` multiplies every limit.
 */
export function judgeSome(
  engine: Engine,
  questions: readonly Question[],
  giveWay: () => void,
  effort = 1,
): Judgement[] {
  const { core } = engine;
  const judgements: Judgement[] = [];
  core.forget();
  engine.within({ ms: untimed(giveWay) }, () => {
    for (const question of questions) {
      if (core.nodeCount() < NODES_A_TURN) judgements.push(judge(engine, question, effort));
    }
  });
  return judgements;
}
