import { pick, seededRandom } from '../../../../src/core/random.js';
import { unwrap } from '../../../../src/core/result.js';
import { legalMoves, play, skippedBy, START } from '../../../../src/games/othello/rules.js';
import { formatSquare } from '../../../../src/games/othello/square.js';

/** Nine moves that leave White without a disc. */
export const WIPEOUT = 'e6f4e3f6g5d6e7f5c5';

/** Black has no move after these eight. */
export const BEFORE_PASS = 'd3c3b3b2f5a3a1c1';

/** A legal game of random moves. `written` has the word "pass" wherever one was forced. */
export function randomGame(seed: number, length = 60) {
  const random = seededRandom(seed);
  const moves: number[] = [];
  const written: string[] = [];
  let position = START;
  while (position.turn !== null && moves.length < length) {
    const ply = unwrap(play(position, pick(legalMoves(position), random)));
    moves.push(ply.square);
    written.push(formatSquare(ply.square), ...(skippedBy(ply) ? ['pass'] : []));
    position = ply.after;
  }
  return { moves, written, squares: moves.map(formatSquare) };
}
