// Finds puzzles in the engine's own games. Every search stops by depth, so a seed decides all.

import { pick, type Random } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import {
  afterMove,
  boardOf,
  emptiesOf,
  movesOf,
  START_BOARD,
  withTurn,
  type Board,
} from '../../src/games/othello/engine/board.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import { steadyValues } from '../../src/games/othello/engine/refute.js';
import { bestMove, moveValues, type MoveValue } from '../../src/games/othello/engine/search.js';
import { closeIn } from '../../src/games/othello/engine/stages.js';
import { NOISE } from '../../src/games/othello/engine/values.js';
import { NAMED_OPENINGS } from '../../src/games/othello/opening-names.js';
import { PROVED_FROM, type RatedPuzzle } from '../../src/games/othello/practice/puzzle-file.js';
import { play, playLine, START, type Ply, type Position } from '../../src/games/othello/rules.js';
import { isOnEdge, type Square } from '../../src/games/othello/square.js';
import { SYMMETRIES } from '../../src/games/othello/symmetry.js';
import { difficultyOf } from './difficulty.js';

export type Find = Omit<RatedPuzzle, 'theme'>;

const PLAY_DEPTH = 2;
const FEWEST_EMPTIES = 4;
const FEWEST_CHOICES = 3;
const MOST_STEPS = 3;
/** Before the ending, the answer leads every other move by this many discs. */
const LEAD = 6;
const REPLY_DEPTH = 9;
const CONFIRMING = { depth: 13, solvedFrom: 21 };
/** A cheaper search must first find the same move, and a part of its lead. */
const SIEVE = { depth: 6, lead: 3 };
/** A move that a search of this depth misses is hard to see. */
const GLANCE_DEPTH = 3;
/** In empty squares. Each gives a game one tactic at most, so that none gives another away. */
const STRETCHES = [
  [45, 54],
  [33, 44],
  [22, 32],
  [PROVED_FROM + 1, 21],
] as const;
/** Obvious moves in the middle of the board are plentiful, so only one in this many is tried. */
const PLAIN_ODDS = 6;

interface Moment {
  readonly board: Board;
  readonly moves: readonly Square[];
  readonly values: readonly MoveValue[];
}

const leadOf = ([best, second]: readonly MoveValue[]): number =>
  best && second ? best.value - second.value : 0;

/** After a named opening, the side that is ahead eases off, so that the game hangs on one move. */
function playGame(engine: Engine, random: Random): Moment[] {
  const opening = pick(NAMED_OPENINGS, random).moves.map(pick(SYMMETRIES, random));
  const moments: Moment[] = [];
  let moves: Square[] = [];
  let board: Board | null = START_BOARD;
  while (board !== null && emptiesOf(board) >= FEWEST_EMPTIES) {
    const values: readonly MoveValue[] = moveValues(engine, board, { depth: PLAY_DEPTH }).moves;
    if (moves.length > opening.length) moments.push({ board, moves, values });
    const aim = random(13) - 6;
    const square: Square =
      opening[moves.length] ??
      values.reduce((a, b) => (Math.abs(b.value - aim) < Math.abs(a.value - aim) ? b : a)).square;
    moves = [...moves, square];
    board = withTurn(engine.core, afterMove(engine.core, board, square));
  }
  return moments;
}

/** The moves that win, if they are few and all win by as much. */
function winningMoves(engine: Engine, position: Position): Square[] {
  const { moves } = moveValues(engine, boardOf(position));
  const winners = moves.filter(({ value }) => value > 0);
  const isClear = winners.every(({ value }) => value === winners[0]?.value);
  return isClear && winners.length * 2 <= moves.length ? winners.map(({ square }) => square) : [];
}

/** The second search is the one that explains a miss, so the two cannot disagree. */
function leadingMove(engine: Engine, position: Position): Square[] {
  const first = moveValues(engine, boardOf(position), { depth: SIEVE.depth }).moves;
  if (leadOf(first) < SIEVE.lead) return [];
  const { moves, best } = steadyValues(engine, position);
  return leadOf(moves) >= LEAD && best.square === first[0]?.square ? [best.square] : [];
}

const isEndgame = (position: Position): boolean => emptiesOf(boardOf(position)) <= PROVED_FROM;

/** It goes on, against the best replies, for as long as the game hangs on the next move. */
function solutionOf(engine: Engine, position: Position, steps: number): Square[][] {
  const answers = (isEndgame(position) ? winningMoves : leadingMove)(engine, position);
  if (answers[0] === undefined) return [];
  if (steps === 1 || answers.length > 1) return [answers];
  const replies: Square[][] = [];
  let { after } = unwrap(play(position, answers[0]));
  while (after.turn !== null && after.turn !== position.turn) {
    const limits = isEndgame(after) ? {} : { depth: REPLY_DEPTH };
    const { square } = bestMove(engine, boardOf(after), limits);
    replies.push([square]);
    ({ after } = unwrap(play(after, square)));
  }
  const rest = after.turn === null ? [] : solutionOf(engine, after, steps - 1);
  return rest.length === 0 ? [answers] : [answers, ...replies, ...rest];
}

/** Where there may be a tactic. First come the rare hard ones, which shallow searches miss. */
function promising(engine: Engine, moments: readonly Moment[], random: Random): Moment[] {
  const hard = moments.filter(({ board, values }) => {
    const [glance, look] = [GLANCE_DEPTH, SIEVE.depth].map(
      (depth) => bestMove(engine, board, { depth }).square,
    );
    return look !== glance && look !== values[0]?.square;
  });
  const plain = moments.filter(({ values }) => leadOf(values) >= SIEVE.lead + 1);
  const isWanted = ({ values: [best] }: Moment): boolean =>
    (best !== undefined && isOnEdge(best.square)) || random(PLAIN_ODDS) === 0;
  return [...hard, ...plain.filter(isWanted)];
}

function firstPuzzle(engine: Engine, moments: readonly Moment[], random: Random): Find[] {
  for (const { moves } of moments) {
    const position = playLine(START, moves).at(-1)?.after ?? START;
    const answers = solutionOf(engine, position, MOST_STEPS);
    if (answers.length === 0) continue;
    return [{ moves, answers, difficulty: difficultyOf(engine, position, answers, random) }];
  }
  return [];
}

export function puzzlesFromGame(engine: Engine, random: Random): Find[] {
  engine.core.forget();
  const moments = playGame(engine, random).filter(({ values }) => values.length >= FEWEST_CHOICES);
  const between = (least: number, most: number): Moment[] =>
    moments.filter(({ board }) => emptiesOf(board) >= least && emptiesOf(board) <= most);
  const longest = FEWEST_EMPTIES + 1 + random(PROVED_FROM - FEWEST_EMPTIES);
  return [
    ...STRETCHES.map(([least, most]) => promising(engine, between(least, most), random)),
    between(FEWEST_EMPTIES, longest),
  ].flatMap((candidates) => firstPuzzle(engine, candidates, random));
}

/** Only the answer is solved. Each rival is just shown to be clearly worse, which costs far less. */
function leadsExactly(engine: Engine, board: Board, answer: MoveValue): boolean {
  const { core } = engine;
  const solve = (square: Square, threshold: number): number => {
    const { mover, other } = afterMove(core, board, square);
    return 0 - core.solve(mover, other, -threshold);
  };
  let leads = false;
  engine.within({}, () => {
    const bar = closeIn(answer.value, (threshold) => solve(answer.square, threshold)) - NOISE + 1;
    leads = movesOf(core, board).every((it) => it === answer.square || solve(it, bar) < bar);
  });
  return leads;
}

/** A tactic that shallow searches miss is the likeliest to fall to a deeper one. */
export function isConfirmed(engine: Engine, { moves, answers }: Find): boolean {
  const line = answers.flatMap((accepted) => accepted.slice(0, 1));
  const solution = playLine(START, [...moves, ...line]).slice(moves.length);
  function holds({ before, square }: Ply): boolean {
    const board = boardOf(before);
    const best = bestMove(engine, board, CONFIRMING);
    if (best.square !== square) return false;
    return emptiesOf(board) > CONFIRMING.solvedFrom || leadsExactly(engine, board, best);
  }
  engine.core.forget();
  return solution
    .filter(({ colour, before }) => colour === solution[0]?.colour && !isEndgame(before))
    .every(holds);
}
