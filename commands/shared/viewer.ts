import { ChannelType, type BaseInteraction } from 'discord.js';
import { knownChannel } from '../../src/discord/api/reach.js';
import type { Viewer } from '../../src/match/access.js';
import type { Place } from '../../src/match/match.js';

/** Here, and what the member's roles let them view in this server. An unknown channel is hidden. */
function canView(interaction: BaseInteraction, channelId: string): boolean {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = knownChannel(interaction.guild, channelId);
  // Permissions do not say who was let into a private thread.
  if (channel === null || channel.type === ChannelType.PrivateThread) return false;
  return channel.permissionsFor(interaction.member)?.has('ViewChannel') ?? false;
}

export function viewerOf(interaction: BaseInteraction): Viewer {
  const { user, channelId } = interaction;
  return { memberId: user.id, channelId, canView: (id) => canView(interaction, id) };
}

export function viewableChannels(interaction: BaseInteraction): string[] {
  const known = interaction.guild?.channels.cache.keys() ?? [interaction.channelId ?? ''];
  return [...known].filter((id) => canView(interaction, id));
}

/** The channel whose members can all view this thread, if there is one. */
export function publicParentOf({ channel }: BaseInteraction): Pick<Place, 'parentId'> {
  const isPublic = channel?.isThread() && channel.type !== ChannelType.PrivateThread;
  return isPublic && channel.parentId !== null ? { parentId: channel.parentId } : {};
}
