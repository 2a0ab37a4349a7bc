import { fail, ok, type Result } from '../../core/result.js';
import { othello, type OthelloSetup } from './game.js';
import { openingNamed } from './opening-names.js';
import { readPosition, type PositionProblem } from './position-text.js';
import { playLine, START } from './rules.js';
import { afterMoves, atPosition } from './starts.js';
import { readTranscripts, type TranscriptProblem } from './transcript/index.js';

export type StartProblem =
  | PositionProblem
  | TranscriptProblem
  | { readonly code: 'unknown' | 'several-games' | 'finished' };

function readMoves(text: string): Result<OthelloSetup, StartProblem> {
  const read = readTranscripts(text);
  if (!read.ok) {
    const hasNoMoves = ['empty', 'no-game'].includes(read.problem.code);
    return fail(hasNoMoves ? { code: 'unknown' } : read.problem);
  }
  const [game, another] = read.value;
  if (!game || another) return fail({ code: 'several-games' });
  const { start, moves } = game;
  if (start === START) return ok(afterMoves(moves));
  return ok(atPosition(playLine(start, moves).at(-1)?.after ?? start));
}

/** Reads an opening's name, a position or a transcript. */
export function readSetup(text: string): Result<OthelloSetup, StartProblem> {
  const opening = openingNamed(text);
  if (opening !== null) return ok(afterMoves(opening.moves));
  const position = readPosition(text);
  if (position?.ok) return ok(atPosition(position.value));
  // A numbered grid, or a board with moves after it, can look like a faulty position.
  const moves = readMoves(text);
  return moves.ok || position === null ? moves : position;
}

/** As `readSetup`, for a game to be played, so there must be a move to make. */
export function readStart(text: string): Result<OthelloSetup, StartProblem> {
  const setup = readSetup(text);
  const isOver = setup.ok && othello.start(setup.value).position.turn === null;
  return isOver ? fail({ code: 'finished' }) : setup;
}
