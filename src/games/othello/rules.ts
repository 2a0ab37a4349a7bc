import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';

export type Colour = 'black' | 'white';
export type Cell = Colour | null;
export type Score = Readonly<Record<Colour, number>>;

/** Passes are automatic: `turn` is a side that has a move, or null once neither has. */
export interface Position {
  readonly cells: readonly Cell[];
  readonly turn: Colour | null;
}

/** A move that was played, with all that a picture or a notice needs to tell of it. */
export interface Ply {
  readonly colour: Colour;
  readonly square: Square;
  /** The flipped discs, one line for each direction, nearest first. */
  readonly lines: readonly (readonly Square[])[];
  readonly before: Position;
  readonly after: Position;
}

export type IllegalMove = 'game-over' | 'occupied' | 'flips-nothing';

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })))
  .filter(({ down, across }) => down !== 0 || across !== 0);

function rayFrom(square: Square, down: number, across: number): Square[] {
  const ray: Square[] = [];
  let row = rowOf(square) + down;
  let column = columnOf(square) + across;
  for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += across) {
    ray.push(row * 8 + column);
  }
  return ray;
}

/** For each square, the squares from it to the edge in each direction, so nothing can wrap. */
const RAYS: readonly (readonly Square[][])[] = SQUARES.map((square) =>
  DIRECTIONS.map(({ down, across }) => rayFrom(square, down, across)).filter(
    (ray) => ray.length >= 2,
  ),
);

const FIRST_DISCS: Readonly<Record<Square, Colour>> = {
  27: 'white',
  28: 'black',
  35: 'black',
  36: 'white',
};

export const START: Position = {
  cells: SQUARES.map((square) => FIRST_DISCS[square] ?? null),
  turn: 'black',
};

export function opposite(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

/** How many opposing discs at the start of `ray` are closed off by one of `colour`. */
function trappedAlong(cells: readonly Cell[], ray: readonly Square[], colour: Colour): number {
  let trapped = 0;
  for (const square of ray) {
    const cell = cells[square];
    if (cell === null) return 0;
    if (cell === colour) return trapped;
    trapped += 1;
  }
  return 0;
}

function canPlay(cells: readonly Cell[], square: Square, colour: Colour): boolean {
  if (cells[square] !== null) return false;
  return (RAYS[square] ?? []).some((ray) => trappedAlong(cells, ray, colour) > 0);
}

/** The position in which `colour` is due to move, passing for it if it cannot. */
export function positionOf(cells: readonly Cell[], colour: Colour): Position {
  const hasMove = (side: Colour): boolean => SQUARES.some((square) => canPlay(cells, square, side));
  return { cells, turn: [colour, opposite(colour)].find(hasMove) ?? null };
}

export function legalMoves({ cells, turn }: Position): Square[] {
  return turn === null ? [] : SQUARES.filter((square) => canPlay(cells, square, turn));
}

export function play(before: Position, square: Square): Result<Ply, IllegalMove> {
  const colour = before.turn;
  if (colour === null) return fail('game-over');
  if (before.cells[square] !== null) return fail('occupied');

  const cells = before.cells.slice();
  const lines: Square[][] = [];
  for (const ray of RAYS[square] ?? []) {
    const trapped = trappedAlong(before.cells, ray, colour);
    if (trapped === 0) continue;
    const line = ray.slice(0, trapped);
    for (const flipped of line) cells[flipped] = colour;
    lines.push(line);
  }
  if (lines.length === 0) return fail('flips-nothing');
  cells[square] = colour;
  return ok({ colour, square, lines, before, after: positionOf(cells, opposite(colour)) });
}

/** For moves that are known to be legal. */
export function playLine(start: Position, moves: readonly Square[]): Ply[] {
  const plies: Ply[] = [];
  for (const square of moves) plies.push(unwrap(play(plies.at(-1)?.after ?? start, square)));
  return plies;
}

/** The side that this move left without a reply. The end of the game is no skip. */
export function skippedBy({ colour, after }: Ply): Colour | null {
  return after.turn === colour ? opposite(colour) : null;
}

export function countDiscs(cells: readonly Cell[]): Score {
  const count = (colour: Colour): number => cells.filter((cell) => cell === colour).length;
  return { black: count('black'), white: count('white') };
}

/** The tournament score: empty squares go to the winner, or are split on a draw. */
export function officialScore(cells: readonly Cell[]): Score {
  const { black, white } = countDiscs(cells);
  if (black === white) return { black: 32, white: 32 };
  return black > white ? { black: 64 - white, white } : { black, white: 64 - black };
}
