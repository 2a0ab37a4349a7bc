// Where the bot is, and who sees what it says. An interaction can come from places that it cannot.

import { ChannelFlags, type BaseInteraction, type Guild, type GuildBasedChannel } from 'discord.js';

/** False where the command came through a user's own install alone. */
export function isInstalledHere(interaction: BaseInteraction): boolean {
  return interaction.authorizingIntegrationOwners.guildId !== null;
}

/** A server can install the commands without the bot, and is then never cached. */
export function hasBot(interaction: BaseInteraction): boolean {
  return interaction.guildId === null ? isInstalledHere(interaction) : interaction.guild !== null;
}

/** The gateway tells of every channel of a server, but not of every thread. */
export function isInThread({ channel, guild }: BaseInteraction): boolean {
  return channel?.isThread() ?? guild?.available === true;
}

/** In a private thread that the bot has not joined, its permissions look sufficient and are not. */
export function isOutsideThread(interaction: BaseInteraction): boolean {
  const { channel, appPermissions } = interaction;
  return channel === null && isInThread(interaction) && appPermissions.has('ViewChannel');
}

/** Whether the bot can get at this channel with no interaction to answer. */
export function reachesChannel(interaction: BaseInteraction): boolean {
  if (interaction.guildId === null) return hasBot(interaction);
  return interaction.channel !== null && interaction.appPermissions.has('ViewChannel');
}

/** Whether Discord shows every reply to this member alone, whatever the bot asks for. */
export function isForcedPrivate(interaction: BaseInteraction): boolean {
  const mayUseExternalApps = interaction.memberPermissions?.has('UseExternalApps') ?? true;
  return !isInstalledHere(interaction) && !mayUseExternalApps;
}

/** Null if the channel is unknown, or obfuscated: then its name and its overwrites are made up. */
export function knownChannel(guild: Guild | null, id: string | null): GuildBasedChannel | null {
  const channel = guild?.channels.cache.get(id ?? '');
  const owner = channel?.isThread() ? channel.parent : channel;
  return channel && owner && !owner.flags?.has(ChannelFlags.ChannelObfuscated) ? channel : null;
}
