import type { Game } from '../../src/core/game.js';
import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { relativeTime } from '../../src/discord/messages/format.js';
import type { Translate } from '../../src/i18n/translate.js';
import { assistedAmong, checkHint, checkReview } from '../../src/match/fair-play.js';
import { assist } from '../../src/match/lifecycle.js';
import { isBetweenMembers, isPlaying, isPrivate, type Match } from '../../src/match/match.js';
import { formatDay } from '../../src/records/days.js';
import { findLast, findMeant } from './find.js';
import type { Visibility } from './progress.js';
import { refuseObstacle } from './refusals.js';

/** Whether the member may have a hint now. If not, says why. */
export async function mayHint(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  const cause = checkHint(match, interaction.user.id);
  if (cause === null) return true;
  await (cause === 'private' || cause === 'duel' || cause === 'bystander'
    ? replyPrivately(interaction, context.t(`coach.refuse.hint-${cause}`))
    : refuseObstacle(interaction, context, match, cause));
  return false;
}

/** Marks games as assisted, before the advice is shown. One that has ended meanwhile needs no mark. */
export async function markAssisted({ matches }: Context, helped: readonly Match[]): Promise<void> {
  for (const match of assistedAmong(helped)) await matches.change(match, assist);
}

/** Anyone may tap a board, so only a typed command about a finished game speaks to the channel. */
export function visibilityOf(interaction: Repliable, match: Match): Visibility {
  const isShared = interaction.isChatInputCommand() && match.ending !== null && !isPrivate(match);
  return isShared ? 'public' : 'private';
}

/** The channel's last game, for want of a running one. With none, refuses. */
export async function requireLast<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const { games, t, mention } = context;
  const last = await findLast(interaction, context, game);
  if (last === null) {
    const values = { game: gameName(t, games, game.name), start: mention(`${game.name} start`) };
    await replyPrivately(interaction, t('coach.refuse.no-game', values));
  }
  return last;
}

/** What a typed review is of. Others' running duel is chosen too, so that the refusal is about it. */
export async function requireReviewed<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const live = await findMeant(interaction, context, game);
  const isMeant =
    live !== null &&
    live.startedAt !== null &&
    (isBetweenMembers(live) || isPlaying(live, interaction.user.id));
  return isMeant ? live : requireLast(interaction, context, game);
}

/** Says which game a review is of. */
export async function describeReviewed(
  t: Translate,
  { presenter }: Context,
  match: Match,
): Promise<string> {
  if (match.day !== null) return t('coach.review.of-daily', { date: formatDay(match.day) });
  const link = isPrivate(match) ? '' : await presenter.link(match);
  if (match.ending === null) return t('coach.review.of-running', { link });
  return t('coach.review.of-finished', { time: relativeTime(match.ending.at), link });
}

/** Whether the match may be reviewed now. If not, says why. */
export async function mayReview(
  interaction: Repliable,
  { t }: Context,
  match: Match,
): Promise<boolean> {
  const cause = checkReview(match);
  if (cause !== null)
    await replyPrivately(
      interaction,
      t(`coach.refuse.${cause === 'no-moves' ? cause : (`review-${cause}` as const)}`),
    );
  return cause === null;
}
