import { PermissionFlagsBits } from 'discord.js';
import { isInstalledHere, knownChannel } from '../../src/discord/api/reach.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';

const { ManageGuild, ManageMessages, ViewChannel } = PermissionFlagsBits;

const ANY_OF = { settings: [ManageGuild], moderate: [ManageGuild, ManageMessages] } as const;

/**
 * The server's id if the member may do this there. Otherwise refuses and gives null. Every
 * command and control asks: Discord can demand all of a list of permissions, but never either of two.
 */
export async function requireAuthority(
  interaction: Repliable,
  { t }: Context,
  task: keyof typeof ANY_OF,
): Promise<string | null> {
  const { guildId, memberPermissions } = interaction;
  const isInServer = guildId !== null && isInstalledHere(interaction);
  if (isInServer && memberPermissions?.any(ANY_OF[task])) return guildId;
  await replyPrivately(interaction, t(`admin.refuse.${isInServer ? task : 'not-in-server'}`));
  return null;
}

/**
 * Whether a moderator of this channel is one in that channel too. Discord's word is for this one
 * alone, and Manage Messages is often given for a single room.
 */
export function moderatesIn(interaction: Repliable, channelId: string): boolean {
  if (channelId === interaction.channelId || interaction.memberPermissions?.has(ManageGuild)) {
    return true;
  }
  if (!interaction.inCachedGuild()) return false;
  const { guild, member } = interaction;
  const [here, there] = [interaction.channelId, channelId].map((id) =>
    knownChannel(guild, id)?.permissionsFor(member),
  );
  // If no overwrite here and no role that we know of gives it, then it comes from some other role.
  const isAccountedFor = here?.has(ManageMessages) ?? true;
  return there?.has(isAccountedFor ? [ViewChannel, ManageMessages] : ViewChannel) ?? false;
}
