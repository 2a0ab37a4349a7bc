// The last round. Good weights label many more positions, in batches that each span the game.

import { pick, type Random } from '../src/core/random.js';
import { DISC, type Core } from '../src/games/othello/engine/core.js';
import { selfPlay, type Game } from './games.js';
import { beginAfresh, label, positionsOf, valueAt, type Samples } from './samples.js';

const DEPTH = 4;
/** Bold cuts halve the cost of a label, and hardly blur it. */
const CAUTION = 60;
const POSITIONS_PER_GAME = 120;
/** Beyond this lead the best move seldom hangs on the value, so most such positions are left out. */
const DECIDED = 18 * DISC;
const DECIDED_ODDS = 4;
/** Ranges of empty squares, and their shares. Searches end in the first, and the second keeps the rest known. */
const RANGES = [
  { empties: [10, 46], share: 0.85 },
  { empties: [2, 58], share: 0.15 },
] as const;

/** Draws `attempts` positions, from new games of self-play and twice as many of the given games. */
export function labelBatch(
  core: Core,
  publicGames: readonly Game[],
  attempts: number,
  random: Random,
): Samples {
  beginAfresh(core, 2 ** 18);
  const games = Array.from({ length: Math.ceil(attempts / POSITIONS_PER_GAME) }, () => [
    selfPlay(core, random),
    ...(publicGames.length > 0 ? [pick(publicGames, random), pick(publicGames, random)] : []),
  ]).flat();
  const boards = RANGES.flatMap(({ empties, share }) => [
    ...positionsOf(core, games, empties, attempts * share, random),
  ]).filter((board) => Math.abs(valueAt(core, board, 0)) <= DECIDED || random(DECIDED_ODDS) === 0);
  return label(core, boards, DEPTH, CAUTION);
}
