import { PermissionsBitField, type BaseInteraction, type Client } from 'discord.js';
import type { Translate } from '../../i18n/translate.js';

/** All that the bot ever asks for. The catalogue says what the lack of each one costs. */
export const PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'SendMessagesInThreads',
  'CreatePublicThreads',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

export function installLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(new PermissionsBitField(PERMISSIONS).bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** False where the command came through a user's own install alone. */
export function hasBot(interaction: BaseInteraction): boolean {
  return interaction.authorizingIntegrationOwners.guildId !== null;
}

/** Outside a server there are no permissions to lack. */
export function missingPermissions(
  interaction: BaseInteraction,
  wanted: readonly Permission[],
): Permission[] {
  if (interaction.guildId === null) return [];
  return wanted.filter((permission) => !interaction.appPermissions.has(permission));
}

/** For when the bot speaks first, with no interaction to ask. An unknown channel is worth a try. */
export function botMay(client: Client, channelId: string, permission: Permission): boolean {
  const channel = client.channels.cache.get(channelId);
  if (channel === undefined || channel.isDMBased() || client.user === null) return true;
  return channel.permissionsFor(client.user)?.has(permission) ?? true;
}

/** What a game in this very channel makes use of. */
export function playPermissions(interaction: BaseInteraction): Permission[] {
  const send = interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  return ['ViewChannel', send, 'EmbedLinks', 'AttachFiles'];
}

export function describeCosts(t: Translate, missing: readonly Permission[]): string {
  return missing
    .map((name) => ({ name: t(`permission.${name}`), cost: t(`permission.${name}.cost`) }))
    .map((values) => `- ${t('permission.line', values)}`)
    .join('\n');
}
