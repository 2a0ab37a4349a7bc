import type { BaseInteraction } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { hasBot } from '../../src/discord/api/permissions.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { isReplaceable } from '../../src/match/lifecycle.js';
import { isOf, isPrivate, seatOf, type Match, type Place } from '../../src/match/match.js';
import { refuseNoGame } from './refusals.js';

export function placeOf(interaction: BaseInteraction): Place {
  const { guildId, channelId, guildLocale, locale } = interaction;
  if (channelId === null) throw new Error('An interaction came from no channel');
  return { guildId, channelId, locale: guildLocale ?? locale, hasBot: hasBot(interaction) };
}

/** The match that a typed move goes to. Null starts a new one, in place of a stranger's idle one. */
export async function findGameFor<Setup>(
  interaction: BaseInteraction,
  { matches, now }: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const match = await matches.live(game, placeOf(interaction).channelId);
  if (match === null || seatOf(match, interaction.user.id) !== null) return match;
  return isReplaceable(game, match, now()) ? null : match;
}

/** The channel's running match. With none, refuses and gives null. */
export async function requireLive<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const match = await context.matches.live(game, placeOf(interaction).channelId);
  if (match === null) await refuseNoGame(interaction, context, game.name);
  return match;
}

/** The match that a control names, if it belongs here. Otherwise refuses and gives null. */
export async function requireAny(
  interaction: Repliable,
  { store, t, mention }: Context,
  matchId: string,
): Promise<Match | null> {
  const match = await store.matches.get(matchId);
  const belongsHere =
    match !== null &&
    (isPrivate(match)
      ? match.hostId === interaction.user.id
      : match.place.channelId === interaction.channelId);
  if (belongsHere) return match;
  await replyPrivately(interaction, t('refuse.unknown', { help: mention('games help') }));
  return null;
}

/** As `requireAny`, for a control that belongs to one game. */
export async function requireMatch<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
  matchId: string,
): Promise<Match<Setup> | null> {
  const match = await requireAny(interaction, context, matchId);
  if (match === null || isOf(game, match)) return match;
  throw new Error(`Match ${matchId} is not a game of ${game.name}`);
}
