import type {
  BaseInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
} from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { hasBot } from '../../src/discord/api/permissions.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Control, Fields } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { maySee } from '../../src/match/access.js';
import { isReplaceable } from '../../src/match/lifecycle.js';
import { seatOf, type Match, type Place } from '../../src/match/match.js';
import { refuseNoGame } from './refusals.js';
import { publicParentOf, viewerOf } from './viewer.js';

export function placeOf(interaction: BaseInteraction): Place {
  const { guildId, channelId, guildLocale, locale } = interaction;
  if (channelId === null) throw new Error('An interaction came from no channel');
  return {
    guildId,
    channelId,
    ...publicParentOf(interaction),
    locale: guildLocale ?? locale,
    hasBot: hasBot(interaction),
  };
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
    const match = await requireLive(interaction, context, game);
    if (match !== null) await handle(interaction, context, match);
  };
}

/** Handles a control that names a match of this game, or of any if that is null. */
export function onMatchTap<Setup, Name extends string>(
  game: Game<Setup> | null,
  control: Control<Name | 'match'>,
  handle: OnMatch<MessageComponentInteraction, Setup, [Fields<Name | 'match'>]>,
): ControlHandler {
  return onTap(control, async (interaction, context, fields) => {
    const { store, t, mention } = context;
    const match = await store.matches.get(fields.match);
    const isVisible =
      match !== null &&
      (game === null || match.game === game.name) &&
      maySee(match, viewerOf(interaction));
    if (isVisible) return handle(interaction, context, match as Match<Setup>, fields);
    return replyPrivately(interaction, t('refuse.unknown', { help: mention('games help') }));
  });
}
