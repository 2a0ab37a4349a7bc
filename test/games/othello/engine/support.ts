import fc from 'fast-check';
import { pick, seededRandom } from '../../../../src/core/random.js';
import { unwrap } from '../../../../src/core/result.js';
import {
  legalMoves,
  officialScore,
  opposite,
  play,
  START,
  type Colour,
  type Position,
} from '../../../../src/games/othello/rules.js';

export const after = (position: Position, square: number) => unwrap(play(position, square)).after;

export const replay = (squares: readonly number[]) => squares.reduce(after, START);

/** A position from random play, with a side to move. */
export function randomPosition(seed: number, empties: number): Position {
  const random = seededRandom(seed);
  for (;;) {
    let position = START;
    for (let left = 60; left > empties && position.turn !== null; left--) {
      position = after(position, pick(legalMoves(position), random));
    }
    if (position.turn !== null) return position;
  }
}

export const positions = (fewestEmpties: number, mostEmpties: number) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: fewestEmpties, max: mostEmpties }))
    .map(([seed, empties]) => randomPosition(seed, empties));

/** The final lead of `colour` under perfect play, from the plain rules and plain alpha-beta. */
export function plainScore(position: Position, colour: Colour, alpha = -64, beta = 64): number {
  if (position.turn === null) {
    const score = officialScore(position.cells);
    return score[colour] - score[opposite(colour)];
  }
  if (position.turn !== colour) return 0 - plainScore(position, position.turn, -beta, -alpha);
  let best = alpha;
  for (const square of legalMoves(position)) {
    best = Math.max(best, plainScore(after(position, square), colour, best, beta));
    if (best >= beta) break;
  }
  return best + 0;
}

export const plainValue = (position: Position, square: number) =>
  plainScore(after(position, square), position.turn!);
