// A reviewed game's mistakes, as they are kept and as they come back.

import { NOISE } from '../engine/values.js';
import { mistakesOf, type Review } from '../review.js';
import { packGame, unpackGame, type ReviewedGame } from '../reviewed-game.js';
import type { Colour } from '../rules.js';
import { SQUARES, type Square } from '../square.js';
import { SYMMETRIES } from '../symmetry.js';

/** One bad game should not fill a member's training. */
const MOST_A_GAME = 5;

export interface KeptMistake extends ReviewedGame {
  readonly played: Square;
  readonly better: Square;
}

/** A side's worst. Each is the game up to it, then the move that was played and the better one. */
export function packMistakes(review: Review, colour: Colour): string[] {
  const { start, moves } = review.game;
  return mistakesOf(review, colour)
    .filter(({ loss }) => loss >= NOISE)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_A_GAME)
    .map(({ index, best }) =>
      packGame({ start, moves: [...moves.slice(0, index + 1), best.square], opening: 0 }),
    );
}

/** `way` counts the symmetries. From 1 on the board is turned, so that no square can be memorised. */
export function unpackMistake(packed: string, way: number): KeptMistake {
  const turned = SYMMETRIES[way] ?? ((square: Square): Square => square);
  const { start, moves, opening } = unpackGame(packed);
  const [played = 0, better = 0] = moves.slice(-2).map(turned);
  const cells = SQUARES.map((square) => start.cells[turned(square)] ?? null);
  return {
    start: { ...start, cells },
    moves: moves.slice(0, -2).map(turned),
    opening,
    played,
    better,
  };
}
