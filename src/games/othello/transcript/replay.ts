import { fail, ok, type Result } from '../../../core/result.js';
import { legalMoves, officialScore, opposite, play, skippedBy, START } from '../rules.js';
import type { Colour, Position, Score } from '../rules.js';
import type { Square } from '../square.js';
import { quotable, type GameFault, type GameProblem } from './problem.js';

export interface TranscriptGame {
  /** Every one legal, and passes left out. */
  readonly moves: readonly Square[];
  /** The official score, worked out from the moves. Null if the game is unfinished. */
  readonly score: Score | null;
  readonly line: number;
  /** The players, where a PGN or GGF record names them. */
  readonly black: string | null;
  readonly white: string | null;
}

export type Players = Pick<TranscriptGame, Colour>;
export type GameResult = Result<TranscriptGame, GameProblem>;

export const NO_PLAYERS: Players = { black: null, white: null };

/** Stands among squares for a pass that was written down. */
export const PASS = -1;

const OPENINGS = legalMoves(START);

export const isOpening = (square: Square | undefined): boolean =>
  square !== undefined && OPENINGS.includes(square);

/** How many of `moves` can be played from `position`. Passes are taken on trust. */
export function legalPrefix(position: Position, moves: readonly Square[]): number {
  let current = position;
  for (const [played, square] of moves.entries()) {
    if (square === PASS) continue;
    const ply = play(current, square);
    if (!ply.ok) return played;
    current = ply.value.after;
  }
  return moves.length;
}

/** A game being read. It stops at its first fault. */
export class Replay {
  readonly moves: Square[] = [];
  position = START;
  passes = 0;
  /** The last move forced a pass, which has not been written yet. */
  mayPass = false;
  problem: GameProblem | null = null;

  constructor(
    readonly number: number,
    readonly line: number,
  ) {}

  get isOpen(): boolean {
    return this.problem === null && this.position.turn !== null;
  }

  reject(code: GameFault, text: string, line: number): void {
    const move = this.moves.length + 1;
    this.problem ??= { code, game: this.number, line, move, text: quotable(text) };
  }

  /** Plays a square or a pass. Gives the fault, for the caller to reject with its own text. */
  play(square: Square, colour?: Colour): GameFault | null {
    const { turn } = this.position;
    if (square === PASS) {
      if (turn === null) return null;
      if (!this.mayPass || (colour && colour !== opposite(turn))) return 'needless-pass';
      this.mayPass = false;
      return null;
    }
    if (colour && turn && colour !== turn) return 'wrong-colour';
    const ply = play(this.position, square);
    if (!ply.ok) return ply.problem;
    this.moves.push(square);
    this.position = ply.value.after;
    this.mayPass = skippedBy(ply.value) !== null;
    if (this.mayPass) this.passes += 1;
    return null;
  }

  result(players: Players): GameResult {
    if (this.problem) return fail(this.problem);
    const score = this.position.turn === null ? officialScore(this.position.cells) : null;
    return ok({ moves: this.moves, score, line: this.line, ...players });
  }
}
