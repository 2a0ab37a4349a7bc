// A member's own mistakes: keeping those of a review, and setting one as an exercise.

import { pick } from '../../../src/core/random.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { acknowledgeIfSlow, type Repliable } from '../../../src/discord/interactions/replies.js';
import { colourAt, type OthelloSetup } from '../../../src/games/othello/game.js';
import { lossesOf } from '../../../src/games/othello/practice/losses.js';
import {
  packMistakes,
  unpackMistake,
  type KeptMistake,
} from '../../../src/games/othello/practice/mistakes.js';
import type { Review } from '../../../src/games/othello/review.js';
import { playLine, type Position } from '../../../src/games/othello/rules.js';
import { afterLine } from '../../../src/games/othello/starts.js';
import { SYMMETRIES } from '../../../src/games/othello/symmetry.js';
import { seatOf, type Match } from '../../../src/match/match.js';
import { mayConsult } from '../coach/fair-play.js';

/** Only from a finished game that the member played, and asked about themselves. */
export async function noteReview(
  { store, now }: Context,
  memberId: string,
  match: Match,
  review: Review,
): Promise<void> {
  const seat = seatOf(match, memberId);
  if (seat === null || match.ending === null) return;
  const which = { game: match.game, memberId, matchId: match.id, playedAt: match.ending.at };
  const summary = lossesOf(review, colourAt(seat));
  const mistakes = packMistakes(review, colourAt(seat));
  await store.training.note({ ...which, summary, mistakes }, now());
}

const positionAt = ({ start, moves }: KeptMistake): Position =>
  playLine(start, moves).at(-1)?.after ?? start;

/** The position before a mistake, with every move that holds as its answers. */
export async function setupBefore(
  interaction: Repliable,
  { pool }: Context,
  mistake: KeptMistake,
): Promise<OthelloSetup> {
  const { played, better } = mistake;
  const search = pool.run('othelloSound', { position: positionAt(mistake) }, { lane: 'live' });
  const sound = await acknowledgeIfSlow(interaction, search);
  // Where the two searches differ, the review's word on these two moves stands.
  const accepted = [...new Set([better, ...sound])].filter((square) => square !== played);
  return { ...afterLine(mistake), answers: [accepted] };
}

export async function repeatMistake(
  interaction: Repliable,
  context: Context,
  task: string,
): Promise<OthelloSetup | null> {
  const ways = SYMMETRIES.map((_, way) => unpackMistake(task, way));
  if (!(await mayConsult(interaction, context, ways.map(positionAt)))) return null;
  return setupBefore(interaction, context, pick(ways.slice(1), context.random));
}
