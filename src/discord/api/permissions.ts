import {
  hideLinkEmbed,
  PermissionsBitField,
  userMention,
  type BaseInteraction,
  type Client,
  type PermissionsString,
} from 'discord.js';
import type { Translate } from '../../i18n/translate.js';
import { hasBot, isInstalledHere, isInThread, isOutsideThread } from './reach.js';

/** All that the bot asks for, unless someone wants sound. The catalogue says what the lack of each one costs. */
export const PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'SendMessagesInThreads',
  'CreatePublicThreads',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

export function installLink(
  applicationId: string,
  permissions: readonly PermissionsString[] = PERMISSIONS,
): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(new PermissionsBitField(permissions).bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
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
  const send = isInThread(interaction) ? 'SendMessagesInThreads' : 'SendMessages';
  return ['ViewChannel', send, 'EmbedLinks', 'AttachFiles'];
}

export function describeCosts(t: Translate, missing: readonly Permission[]): string {
  return missing
    .map((name) => ({ name: t(`permission.${name}`), cost: t(`permission.${name}.cost`) }))
    .map((values) => `- ${t('permission.line', values)}`)
    .join('\n');
}

/** How to bring the bot in, where a server has its commands but it is not there. Otherwise null. */
export function describeAbsence(t: Translate, interaction: BaseInteraction): string | null {
  if (isOutsideThread(interaction)) {
    return t('absent.thread', { bot: userMention(interaction.client.user.id) });
  }
  if (hasBot(interaction) || !isInstalledHere(interaction)) return null;
  return t('absent.server', { link: hideLinkEmbed(installLink(interaction.applicationId)) });
}
