import type { Game } from '../../src/core/game.js';
import type { Visibility } from './progress.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { gameName } from '../../src/discord/messages/format.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { assist, checkTurn } from '../../src/match/lifecycle.js';
import { isBetweenMembers, isPrivate, type Match } from '../../src/match/match.js';
import { placeOf } from './find.js';
import { refuseChange, refuseObstacle } from './refusals.js';

/** Whether the member may have a hint now. If not, says why. */
export async function mayHint(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<boolean> {
  const { t } = context;
  const turn = checkTurn(match, { by: interaction.user.id });
  if (match.ending === null && isPrivate(match))
    await replyPrivately(interaction, t('coach.refuse.daily'));
  else if (match.ending === null && isBetweenMembers(match)) {
    await replyPrivately(interaction, t('coach.refuse.hint-duel'));
  } else if (!turn.ok) await refuseObstacle(interaction, context, match, turn.problem);
  else return true;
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
  { matches, t, mention }: Context,
  game: Game<Setup>,
  isWanted: (live: Match) => boolean,
): Promise<Match<Setup> | null> {
  const { channelId } = placeOf(interaction);
  const live = await matches.live(game, channelId);
  if (live !== null && live.startedAt !== null && isWanted(live)) return live;
  const last = await matches.lastFinished(game, channelId);
  if (last === null) {
    const values = { game: gameName(t, game.name), start: mention(`${game.name} start`) };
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
  if (match.ending === null && isBetweenMembers(match)) {
    await replyPrivately(interaction, t('coach.refuse.review-duel'));
  } else if (match.moves.length === 0)
    await replyPrivately(interaction, t('coach.refuse.no-moves'));
  else return true;
  return false;
}
