import { defineCache } from '../../../src/discord/interactions/caches.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  defer,
  type Repliable,
  type Visibility,
} from '../../../src/discord/interactions/replies.js';
import { reviewGame, type Review } from '../../../src/games/othello/review.js';
import { packGame, type ReviewedGame } from '../../../src/games/othello/reviewed-game.js';
import { playLine } from '../../../src/games/othello/rules.js';
import { describeReviewed } from '../../shared/coach.js';
import { conclude, styleFor, withProgress } from '../../shared/progress.js';
import { withinQuota } from '../../shared/workers.js';
import { noteReview } from '../practice/mistakes.js';
import { fairValues } from './fair-play.js';
import { reviewMessage, type ReviewContext } from './review-messages.js';

/** A review that is done or under way. Whoever asks for the same game joins it. */
interface Analysis {
  readonly review: Promise<Review>;
  readonly progress: { searched: number; isDone: boolean };
}

export interface Subject extends Omit<ReviewContext, 'note' | 'which'> {
  readonly game: ReviewedGame;
  readonly visibility: Visibility;
}

/** What a review costs of a member's quota of the workers. */
const MS_A_MOVE = 50;

const ANALYSES = defineCache<Analysis>(200);

function analyse({ pool, cacheOf }: Context, game: ReviewedGame): Analysis {
  const progress = { searched: 0, isDone: false };
  const review = reviewGame(game, async (questions) => {
    const judgements = await pool.run('othelloJudge', { questions }, { lane: 'analysis' });
    progress.searched += judgements.length;
    return judgements;
  });
  const analyses = cacheOf(ANALYSES);
  analyses.set(packGame(game), { review, progress });
  review.then(
    () => (progress.isDone = true),
    () => analyses.delete(packGame(game)),
  );
  return { review, progress };
}

/** The review, from memory or else with a deferred reply showing progress. Null is a refusal. */
async function findReview(
  interaction: Repliable,
  context: Context,
  { game, visibility }: Pick<Subject, 'game' | 'visibility'>,
): Promise<Review | null> {
  const known = context.cacheOf(ANALYSES).get(packGame(game));
  if (known?.progress.isDone) return known.review;

  const t = visibility === 'public' ? context.tPublic : context.t;
  const total = game.moves.length;
  return withinQuota(interaction, context, known ? 0 : total * MS_A_MOVE, async () => {
    const { review, progress } = known ?? analyse(context, game);
    await defer(interaction, visibility);
    return withProgress(interaction, context, review, () =>
      t('coach.review.progress', { done: Math.min(progress.searched, total), total }),
    );
  });
}

export function obtainReview(
  interaction: Repliable,
  context: Context,
  subject: Pick<Subject, 'game' | 'visibility' | 'match'>,
): ReturnType<typeof fairValues<Review>> {
  return fairValues(interaction, context, {
    match: subject.match,
    positions: playLine(subject.game.start, subject.game.moves).flatMap(({ before, after }) => [
      before,
      after,
    ]),
    find: () => findReview(interaction, context, subject),
  });
}

export async function showReview(
  interaction: Repliable,
  context: Context,
  subject: Subject,
): Promise<void> {
  const { visibility, match } = subject;
  const found = await obtainReview(interaction, context, subject);
  if (found === null) return;
  if (match) await noteReview(context, interaction.user.id, match, found.values);
  const style = await styleFor(interaction, context, visibility);
  const which = match
    ? await describeReviewed(style.t, context, match)
    : style.t('coach.review.of-import');
  const note = found.isAssisted ? context.t('coach.assisted') : undefined;
  await conclude(
    interaction,
    visibility,
    reviewMessage(style, found.values, { ...subject, which, note }),
  );
}
