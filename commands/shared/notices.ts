import { userMention } from 'discord.js';
import type { Seat } from '../../src/core/game.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { firstResponse, type Repliable } from '../../src/discord/interactions/replies.js';
import { playerName } from '../../src/discord/messages/format.js';
import { toOptions, type Outgoing } from '../../src/discord/messages/message.js';
import { ORIGINAL, tokenOf } from '../../src/discord/presenter/routes.js';
import type { Translate } from '../../src/i18n/translate.js';
import { memberAt, type Match } from '../../src/match/match.js';

// Public messages beside a board. The presenter deletes each once its match has moved on.

export function keepAsNotice(
  interaction: Repliable,
  { presenter, now }: Context,
  match: Match,
  id: string,
  path = ORIGINAL,
): void {
  const via = { token: tokenOf(interaction, now()), path };
  presenter.attach(match, { id, via, channelId: interaction.channelId ?? match.place.channelId });
}

/** Posts a message that is about the match as it stands, such as a ping or a request. */
export async function postNotice(
  interaction: Repliable,
  context: Context,
  match: Match,
  message: Outgoing,
): Promise<void> {
  const options = toOptions(message);
  if (interaction.replied || interaction.deferred) {
    // Filling a placeholder is an edit, which would notify nobody.
    if (!interaction.replied) await interaction.deleteReply();
    const { id } = await interaction.followUp(options);
    return keepAsNotice(interaction, context, match, id, id);
  }
  const sent = await firstResponse(
    interaction,
    interaction.reply({ ...options, withResponse: true }),
  );
  const { id } = sent?.resource?.message ?? (await interaction.fetchReply());
  return keepAsNotice(interaction, context, match, id);
}

/** How to address a challenge's guest: with a ping, unless they have lately declined its host. */
export function callGuest(
  t: Translate,
  match: Match,
  seat: Seat,
): { readonly guest: string; readonly ping: string[]; readonly note: string | null } {
  const id = memberAt(match, seat);
  if (id !== null && !match.isMuted) return { guest: userMention(id), ping: [id], note: null };
  const note = match.isMuted ? `-# ${t('challenge.muted')}` : null;
  return { guest: playerName(t, match.seats[seat]), ping: [], note };
}
