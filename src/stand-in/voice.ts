import {
  ChannelType,
  GatewayDispatchEvents as Event,
  PermissionFlagsBits as Can,
} from 'discord-api-types/v10';
import type { Hub } from './hub.js';
import { wireVoice } from './wire.js';
import { BOT_ID, botPermissionsIn, holds, type Server, type Voice } from './world.js';

type Parts = Pick<Hub, 'world' | 'gateway' | 'report'>;

/** With no voice, the user leaves. */
export function setVoice(hub: Parts, server: Server, userId: string, voice?: Voice): void {
  const voices = (server.voices ??= new Map<string, Voice>());
  if (voice) voices.set(userId, voice);
  else if (!voices.delete(userId)) return;
  if (server.bot === 'present') {
    hub.gateway.dispatch(server.id, Event.VoiceStateUpdate, wireVoice(server, userId));
  }
  hub.report({ kind: 'world' });
}

export const listenersIn = (server: Server | undefined, channelId: string): string[] =>
  [...(server?.voices ?? [])].flatMap(([id, voice]) => (voice.channelId === channelId ? id : []));

/** Opcode 4. A channel that is full or closed to the bot gives no answer at all. */
export function moveBot(hub: Parts, server: Server, channelId: string | null, deaf: boolean): void {
  if (channelId === null) return setVoice(hub, server, BOT_ID);
  const channel = hub.world.channels.get(channelId);
  if (channel?.type !== ChannelType.GuildVoice || channel.serverId !== server.id) return;
  const held = botPermissionsIn(hub.world, channel);
  const isFull = listenersIn(server, channelId).length >= (channel.userLimit ?? Infinity);
  if (isFull || !holds(held, Can.ViewChannel | Can.Connect)) return;
  setVoice(hub, server, BOT_ID, { channelId, isSilenced: deaf || !holds(held, Can.Speak) });
}
