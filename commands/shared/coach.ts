import type { Game } from '../../src/core/game.js';
import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { checkHint, checkReview } from '../../src/match/fair-play.js';
import { assist } from '../../src/match/lifecycle.js';
import { isBetweenMembers, isPrivate, type Match } from '../../src/match/match.js';
import { placeOf } from './find.js';
import type { Visibility } from './progress.js';
import { refuseChange, refuseObstacle } from './refusals.js';

/** Whether the member may have a hint now. If not, says why. */
export async function mayHint(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  const cause = checkHint(match, interaction.user.id);
  if (cause === null) return true;
  await (cause === 'daily' || cause === 'duel'
    ? replyPrivately(
        interaction,
        context.t(cause === 'daily' ? 'coach.refuse.daily' : 'coach.refuse.hint-duel'),
      )
    : refuseObstacle(interaction, context, match, cause));
  return false;
}

/** Marks the game as assisted, before the advice is shown. If it ended meanwhile, refuses. */
export async function recordHint(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  const assisted = await context.matches.change(match, assist);
  if (!assisted.ok) await refuseChange(interaction, context, assisted.problem);
  return assisted.ok;
}

/** Anyone may tap a board, so only a typed command about a finished game speaks to the channel. */
export function visibilityOf(interaction: Repliable, match: Match): Visibility {
  const isShared = interaction.isChatInputCommand() && match.ending !== null && !isPrivate(match);
  return isShared ? 'public' : 'private';
}

/** The channel's running match if `isWanted`, or else its last. With neither, refuses. */
export async function requireRecent<Setup>(
  interaction: Repliable,
  { matches, games, t, mention }: Context,
  game: Game<Setup>,
  isWanted: (live: Match) => boolean,
): Promise<Match<Setup> | null> {
  const { channelId } = placeOf(interaction);
  const live = await matches.live(game, channelId);
  if (live !== null && live.startedAt !== null && isWanted(live)) return live;
  const last = await matches.lastFinished(game, channelId);
  if (last === null) {
    const values = { game: gameName(t, games, game.name), start: mention(`${game.name} start`) };
    await replyPrivately(interaction, t('coach.refuse.no-game', values));
  }
  return last;
}

/** What a typed review is of. A running duel is chosen too, so that the refusal is about it. */
export function requireReviewed<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  return requireRecent(
    interaction,
    context,
    game,
    (live) => isBetweenMembers(live) || live.moves.some(({ by }) => by === interaction.user.id),
  );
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
      t(`coach.refuse.${cause === 'duel' ? 'review-duel' : cause}`),
    );
  return cause === null;
}
