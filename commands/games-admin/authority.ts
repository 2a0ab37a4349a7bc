import { PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../src/discord/context.js';
import { hasBot } from '../../src/discord/permissions.js';
import { tell, type Request } from '../../src/discord/replies.js';

const { ManageGuild, ManageMessages } = PermissionFlagsBits;

const ANY_OF = { settings: [ManageGuild], moderate: [ManageGuild, ManageMessages] } as const;

/**
 * The server's id if the member may do this there. Otherwise refuses and gives null. Every
 * command and control asks, since Discord's own check can be overridden, and skips controls.
 */
export async function requireAuthority(
  interaction: Request,
  { t }: Context,
  task: keyof typeof ANY_OF,
): Promise<string | null> {
  const { guildId, memberPermissions } = interaction;
  const isInServer = guildId !== null && hasBot(interaction);
  if (isInServer && memberPermissions?.any(ANY_OF[task])) return guildId;
  await tell(interaction, t(`admin.refuse.${isInServer ? task : 'not-in-server'}`));
  return null;
}
