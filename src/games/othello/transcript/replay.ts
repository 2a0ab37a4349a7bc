import { fail, ok, type Result } from '../../../core/result.js';
import {
  legalMoves,
  officialScore,
  opposite,
  play,
  positionOf,
  skippedBy,
  START,
} from '../rules.js';
import type { Colour, Position, Score } from '../rules.js';
import { parseSquare, type Square } from '../square.js';
import type { SetUp } from './board.js';
import { quotable, type FileProblem, type GameFault, type GameProblem } from './problem.js';

export interface TranscriptGame {
  /** `START` itself, unless the game began elsewhere. */
  readonly start: Position;
  /** Every one legal, and passes left out. */
  readonly moves: readonly Square[];
  /** How many of the moves the file marks as set for the players, as in XOT. */
  readonly opening: number;
  /** The official score, worked out from the moves. Null if the game is unfinished. */
  readonly score: Score | null;
  readonly line: number | null;
  /** The players, where the file names them. */
  readonly black: string | null;
  readonly white: string | null;
}

/** A reader does not know how many games came before its own. */
type Fault = Omit<GameProblem, 'game'>;
export type Reading = Result<TranscriptGame, Fault | FileProblem>;
export type Readings = Generator<Reading, void, void>;

/** A game that stands within other text. */
export interface Embedded {
  readonly length: number;
  readonly result: Reading;
}

/** Passes the readings on, and tells whether there were any. */
export function* hasAny(readings: Iterable<Reading>): Generator<Reading, boolean, void> {
  let found = false;
  for (const reading of readings) {
    found = true;
    yield reading;
  }
  return found;
}

/** Stands among squares for a pass that was written down. */
export const PASS = -1;

export const parseMove = (text: string): Square | null =>
  /^(?:pa|pass|ps|--?)$/i.test(text) ? PASS : parseSquare(text);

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
  start = START;
  position = START;
  opening = 0;
  black: string | null = null;
  white: string | null = null;
  passes = 0;
  /** The last move forced a pass, which has not been written yet. */
  mayPass = false;
  problem: Fault | null = null;

  constructor(public line: number | null) {}

  get isOpen(): boolean {
    return this.problem === null && this.position.turn !== null;
  }

  reject(code: GameFault, text: string, line = this.line): void {
    this.problem ??= { code, line, move: this.moves.length + 1, text: quotable(text) };
  }

  /** Starts from the position that `text` gave, or null if it could not be read. */
  setUp(given: SetUp | null, text: string, line = this.line): void {
    const hasCentre = START.cells.every((cell, square) => !cell || given?.cells[square]);
    if (!given || !hasCentre || this.moves.length > 0)
      return this.reject('other-start', text, line);
    const isUsual = given.colour === 'black' && given.cells.join() === START.cells.join();
    this.start = this.position = isUsual ? START : positionOf(given.cells, given.colour);
    this.mayPass = this.position.turn !== given.colour;
    this.passes = Number(this.mayPass);
  }

  /** Plays the move that was written as `text`, or null if it could not be read. */
  follow(square: Square | null, text: string, line = this.line, colour?: Colour): void {
    if (this.problem) return;
    const fault = square === null ? 'unreadable' : this.play(square, colour);
    if (fault) this.reject(fault, text, line);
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

  result(): Reading {
    if (this.problem) return fail(this.problem);
    const score = this.position.turn === null ? officialScore(this.position.cells) : null;
    const { start, moves, line, black, white } = this;
    const opening = Math.min(this.opening, moves.length);
    return ok({ start, moves, opening, score, line, black: black || null, white: white || null });
  }
}
