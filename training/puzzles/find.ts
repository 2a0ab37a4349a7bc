// Finds puzzles in the engine's own games. Every search stops by depth, so a seed decides all.

import { pick, type Random } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { advise } from '../../src/games/othello/engine/advice.js';
import {
  afterMove,
  boardOf,
  emptiesOf,
  START_BOARD,
  withTurn,
  type Board,
} from '../../src/games/othello/engine/board.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import { bestMove, moveValues, type MoveValue } from '../../src/games/othello/engine/search.js';
import { CORNERS } from '../../src/games/othello/features.js';
import { PROVED_FROM, type RatedPuzzle } from '../../src/games/othello/practice/puzzle-file.js';
import { topicOf, type Topic } from '../../src/games/othello/practice/topics.js';
import {
  play,
  playLine,
  skippedBy,
  START,
  type Ply,
  type Position,
} from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import { difficultyOf } from './difficulty.js';

const RANDOM_MOVES = 6;
const PLAY_DEPTH = 2;
const FEWEST_EMPTIES = 4;
const FEWEST_CHOICES = 3;
const MOST_STEPS = 3;
/** In the middle game, the answer leads every other move by `lead` discs at each depth. */
const TACTIC = { depths: [7, 10], lead: 8, empties: { least: 22, most: 44 } } as const;
/** A lead that the game's own shallow search must see before the deep ones are tried. */
const PROMISING = 5;
/** One game in this many is searched for a tactic, which keeps them the smaller part. */
const TACTIC_ODDS = 3;

interface Moment {
  readonly board: Board;
  readonly moves: readonly Square[];
  readonly values: readonly MoveValue[];
}

const leadOf = ([best, second]: readonly MoveValue[]): number =>
  best && second ? best.value - second.value : 0;

/** The side that is ahead eases off, so that the game stays close enough to hang on one move. */
function playGame(engine: Engine, random: Random): Moment[] {
  const moments: Moment[] = [];
  let moves: Square[] = [];
  let board: Board | null = START_BOARD;
  while (board !== null && emptiesOf(board) >= FEWEST_EMPTIES) {
    const values: readonly MoveValue[] = moveValues(engine, board, { depth: PLAY_DEPTH }).moves;
    moments.push({ board, moves, values });
    const aim = random(9) - 4;
    const { square } =
      moves.length < RANDOM_MOVES
        ? pick(values, random)
        : values.reduce((a, b) => (Math.abs(b.value - aim) < Math.abs(a.value - aim) ? b : a));
    moves = [...moves, square];
    board = withTurn(engine.core, afterMove(engine.core, board, square));
  }
  return moments;
}

/** The moves that win, if they are few and all win by as much. */
function winningMoves(engine: Engine, board: Board): Square[] {
  const { moves } = moveValues(engine, board);
  const winners = moves.filter(({ value }) => value > 0);
  const isClear = winners.every(({ value }) => value === winners[0]?.value);
  return isClear && winners.length * 2 <= moves.length ? winners.map(({ square }) => square) : [];
}

function leadingMove(engine: Engine, board: Board): Square[] {
  const leaders = new Set<Square>();
  for (const depth of TACTIC.depths) {
    const { moves } = moveValues(engine, board, { depth });
    if (moves[0] === undefined || leadOf(moves) < TACTIC.lead) return [];
    leaders.add(moves[0].square);
  }
  return leaders.size === 1 ? [...leaders] : [];
}

const isEndgame = (board: Board): boolean => emptiesOf(board) <= PROVED_FROM;

/** An endgame goes on, against the best replies, for as long as the win hangs on the next move. */
function solutionOf(engine: Engine, position: Position, steps: number): Square[][] {
  const board = boardOf(position);
  const answers = (isEndgame(board) ? winningMoves : leadingMove)(engine, board);
  if (answers[0] === undefined) return [];
  if (steps === 1 || answers.length > 1 || !isEndgame(board)) return [answers];
  const replies: Square[][] = [];
  let { after } = unwrap(play(position, answers[0]));
  while (after.turn !== null && after.turn !== position.turn) {
    const { square } = bestMove(engine, boardOf(after));
    replies.push([square]);
    ({ after } = unwrap(play(after, square)));
  }
  const rest = after.turn === null ? [] : solutionOf(engine, after, steps - 1);
  return rest.length === 0 ? [answers] : [answers, ...replies, ...rest];
}

function themeOf(engine: Engine, answer: Ply): Topic | null {
  if (CORNERS.includes(answer.square)) return 'corners';
  if (skippedBy(answer) !== null) return 'skips';
  const isProved = isEndgame(boardOf(answer.before));
  const { reason } = advise(engine, answer.before, isProved ? {} : { depth: TACTIC.depths[0] });
  return (reason && topicOf(reason)) ?? (isProved ? 'counting' : null);
}

function firstPuzzle(engine: Engine, moments: readonly Moment[], random: Random): RatedPuzzle[] {
  for (const { moves } of moments) {
    const position = playLine(START, moves).at(-1)?.after ?? START;
    const answers = solutionOf(engine, position, MOST_STEPS);
    const first = answers[0]?.[0];
    const theme = first === undefined ? null : themeOf(engine, unwrap(play(position, first)));
    if (theme === null) continue;
    return [{ moves, answers, theme, difficulty: difficultyOf(engine, position, answers, random) }];
  }
  return [];
}

/** At most one tactic and one endgame, so that no puzzle gives another away. */
export function puzzlesFromGame(engine: Engine, random: Random): RatedPuzzle[] {
  engine.core.forget();
  const moments = playGame(engine, random).filter(({ values }) => values.length >= FEWEST_CHOICES);
  const between = (least: number, most: number): Moment[] =>
    moments.filter(({ board }) => emptiesOf(board) >= least && emptiesOf(board) <= most);
  const tactics =
    random(TACTIC_ODDS) === 0 ? between(TACTIC.empties.least, TACTIC.empties.most) : [];
  const longest = FEWEST_EMPTIES + 1 + random(PROVED_FROM - FEWEST_EMPTIES);
  return [
    tactics.filter(({ values }) => leadOf(values) >= PROMISING),
    between(FEWEST_EMPTIES, longest),
  ].flatMap((candidates) => firstPuzzle(engine, candidates, random));
}
