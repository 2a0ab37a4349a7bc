import type {
  BaseInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
} from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { hasBot, isForcedPrivate } from '../../src/discord/api/reach.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Control, Fields } from '../../src/discord/interactions/control.js';
import { acknowledge, replyPrivately } from '../../src/discord/interactions/replies.js';
import { maySee } from '../../src/match/access.js';
import { isReplaceable } from '../../src/match/lifecycle.js';
import {
  isPlaying,
  membersOf,
  seatOf,
  slotAt,
  type Match,
  type Place,
} from '../../src/match/match.js';
import { markUsed, privateGameIn } from '../../src/match/routing.js';
import { refuseNoGame } from './refusals.js';
import { publicParentOf, viewerOf } from './viewer.js';

export function placeOf(interaction: BaseInteraction): Place {
  const { guildId, channelId, guildLocale, locale } = interaction;
  if (channelId === null) throw new Error('An interaction came from no channel');
  const place = {
    guildId,
    channelId,
    ...publicParentOf(interaction),
    locale: guildLocale ?? locale,
    hasBot: hasBot(interaction),
  };
  return isForcedPrivate(interaction) ? { ...place, viewerId: interaction.user.id } : place;
}

/** The channel's running match, or their own for a member who cannot speak in it and is not playing. */
export async function findLive<Setup>(
  interaction: BaseInteraction,
  { matches }: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const place = placeOf(interaction);
  const shared = await matches.live(game, place.channelId);
  if (place.viewerId === undefined || (shared && membersOf(shared).includes(place.viewerId))) {
    return shared;
  }
  return matches.live(game, slotAt(place));
}

/** The channel's last finished match, unless it was for someone else's eyes alone. */
export async function findLast<Setup>(
  interaction: BaseInteraction,
  { matches }: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const last = await matches.lastFinished(game, placeOf(interaction).channelId);
  const viewerId = last?.place.viewerId;
  return viewerId === undefined || viewerId === interaction.user.id ? last : null;
}

/**
 * The running match that a typed command is for: the channel's if the member plays in it, or else
 * the private one that they last used here, or else the channel's after all.
 */
export async function findMeant<Setup>(
  interaction: BaseInteraction,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const { channelId } = placeOf(interaction);
  const { matches, now } = context;
  const live = await findLive(interaction, context, game);
  if (live !== null && isPlaying(live, interaction.user.id)) return live;
  return privateGameIn(await matches.liveWith(game, interaction.user.id), channelId, now()) ?? live;
}

/** The match that a typed move goes to. Null starts a new one, in place of a stranger's idle one. */
export async function findGameFor<Setup>(
  interaction: BaseInteraction,
  context: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const match = await findMeant(interaction, context, game);
  if (match === null || seatOf(match, interaction.user.id) !== null) return match;
  return isReplaceable(match, context.now()) ? null : match;
}

/** Makes a running private game the one that this channel's typed commands go to. */
export async function callUp<Setup>(
  interaction: BaseInteraction,
  { matches }: Context,
  match: Match<Setup>,
): Promise<Match<Setup>> {
  if (match.ending !== null) return match;
  const { channelId } = placeOf(interaction);
  const used = await matches.change(match, (it, now) => markUsed(it, channelId, now));
  return used.ok ? used.value : match;
}

type OnMatch<Interaction, Setup, Rest extends unknown[] = []> = (
  interaction: Interaction,
  context: Context,
  match: Match<Setup>,
  ...rest: Rest
) => Promise<void>;

/** Handles a subcommand that needs a running match. */
export function onLive<Setup>(
  game: Game<Setup>,
  handle: OnMatch<ChatInputCommandInteraction, Setup>,
): Subcommand['run'] {
  return async (interaction, context) => {
    const match = await findMeant(interaction, context, game);
    return match === null
      ? refuseNoGame(interaction, context, game.name)
      : handle(interaction, context, match);
  };
}

/**
 * Handles a control that names a match of this game, or of any if that is null. A double tap counts
 * once, unless the control `repeats` as a keyboard does.
 */
export function onMatchTap<Setup, Name extends string>(
  game: Game<Setup> | null,
  control: Control<Name | 'match'>,
  handle: OnMatch<MessageComponentInteraction, Setup, [Fields<Name | 'match'>]>,
  { repeats = false } = {},
): ControlHandler {
  return onTap(control, async (interaction, context, fields) => {
    const { store, t, mention, isDoubleTap } = context;
    if (!repeats && isDoubleTap(interaction)) return acknowledge(interaction);
    const match = await store.matches.get(fields.match);
    const isVisible =
      match !== null &&
      (game === null || match.game === game.name) &&
      maySee(match, viewerOf(interaction));
    if (isVisible) return handle(interaction, context, match as Match<Setup>, fields);
    return replyPrivately(interaction, t('refuse.unknown', { help: mention('games help') }));
  });
}
