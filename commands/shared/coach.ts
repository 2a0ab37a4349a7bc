import type { Game } from '../../src/core/game.js';
import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  replyPrivately,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import { relativeTime } from '../../src/discord/messages/format.js';
import type { Translate } from '../../src/i18n/translate.js';
import { assistedAmong, checkHint, checkReview } from '../../src/match/fair-play.js';
import { awaitsGroup } from '../../src/match/groups/service.js';
import { assist } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { isPrivate } from '../../src/match/modes.js';
import { isSolved } from '../../src/match/solo.js';
import { describeMatch } from './describe.js';
import { findMeant } from './find.js';
import { refuseAbout, refuseObstacle } from './refusals.js';

const HINT_BARS = ['private', 'duel', 'vote', 'withheld', 'bystander'] as const;

const isAboutHints = (cause: string): cause is (typeof HINT_BARS)[number] =>
  HINT_BARS.some((it) => it === cause);

/** Whether the member may have a hint now. If not, says why. */
export async function mayHint(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  const cause = checkHint(match, interaction.user.id);
  if (cause === null) return true;
  await (isAboutHints(cause)
    ? refuseAbout(interaction, context, match, context.t(`coach.refuse.hint-${cause}`))
    : refuseObstacle(interaction, context, match, cause));
  return false;
}

/** Marks games as assisted, before the advice is shown. Gives whether any was. */
export async function markAssisted(
  { matches }: Context,
  helped: readonly Match[],
): Promise<boolean> {
  const marked = assistedAmong(helped);
  for (const match of marked) await matches.change(match, assist);
  return marked.length > 0;
}

/** Anyone may tap a board, so only a typed command about a finished game speaks to the channel. */
export function visibilityOf(interaction: Repliable, match: Match): Visibility {
  const isShared = interaction.isChatInputCommand() && match.ending !== null && !isPrivate(match);
  return isShared ? 'public' : 'private';
}

/** What a typed review, replay or export is of. With no such game, refuses. */
export async function requireStudied<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
  { takesAnalysis = false } = {},
): Promise<Match<Setup> | null> {
  const { games, t, mention } = context;
  const match = await (await findMeant(interaction, context, game)).studied(takesAnalysis);
  if (match === null) {
    const values = { game: gameName(t, games, game.name), start: mention(`${game.name} start`) };
    await replyPrivately(interaction, t('coach.refuse.no-game', values));
  }
  return match;
}

/** Says which game a review is of. */
export async function describeReviewed(
  t: Translate,
  { presenter, games }: Context,
  match: Match,
): Promise<string> {
  const link = isPrivate(match)
    ? `(${describeMatch(t, games, match, match.hostId ?? '')})`
    : await presenter.link(match);
  if (match.ending === null) return t('coach.review.of-running', { link });
  return t('coach.review.of-finished', { time: relativeTime(match.ending.at), link });
}

/** Whether the match may be reviewed now. If not, says why. */
export async function mayReview(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  // A review would give away what the others in its group are still after.
  const isEarly =
    isPrivate(match) && !isSolved(match) && (await awaitsGroup(context.store.groups, match));
  const cause = checkReview(match) ?? (isEarly ? 'early' : null);
  if (cause === null) return true;
  const key = cause === 'no-moves' ? cause : (`review-${cause}` as const);
  await refuseAbout(interaction, context, match, context.t(`coach.refuse.${key}`));
  return false;
}
