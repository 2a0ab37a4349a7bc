// Sitting in a voice channel, by the gateway's opcode 4 alone. The soundboard needs no voice socket.

import {
  ChannelType,
  GatewayDispatchEvents,
  GatewayOpcodes,
  Status,
  type GatewayVoiceStateUpdateDispatchData as VoiceState,
  type Guild,
  type GuildBasedChannel,
} from 'discord.js';
import { SECOND } from '../../core/time.js';

/** Asked for only when someone wants sound. Adding our own sounds needs Create Expressions too. */
export const VOICE_PERMISSIONS = ['ViewChannel', 'Connect', 'Speak', 'UseSoundboard'] as const;

/** Why the bot cannot play in a channel. */
export type Obstacle =
  | { readonly cause: 'no-soundboard' | 'silenced' | 'unanswered' }
  | { readonly cause: 'permissions'; readonly missing: (typeof VOICE_PERMISSIONS)[number][] };

/** A full channel gives no answer at all. */
const JOIN_PATIENCE = 4 * SECOND;

/** A channel that is not known is one that the bot may not view. */
export function findObstacle(channel: GuildBasedChannel | null): Obstacle | null {
  if (channel && channel.type !== ChannelType.GuildVoice) return { cause: 'no-soundboard' };
  const held = channel?.permissionsFor(channel.client.user);
  const missing = VOICE_PERMISSIONS.filter((name) => !held?.has(name));
  return missing.length > 0 ? { cause: 'permissions', missing } : null;
}

/** Discord then takes no sound from the bot. */
export const isSilenced = ({ mute, deaf, suppress }: VoiceState): boolean =>
  mute || deaf || suppress;

/** False if the shard is not connected, when discord.js would throw out of our reach. */
function moveTo({ id, shard }: Guild, channelId: string | null): boolean {
  if (shard.status !== Status.Ready) return false;
  const d = { guild_id: id, channel_id: channelId, self_mute: false, self_deaf: false };
  shard.send({ op: GatewayOpcodes.VoiceStateUpdate, d });
  return true;
}

export const leaveVoice = (guild: Guild): boolean => moveTo(guild, null);

/** After an obstacle, the bot is in no channel. */
export async function joinVoice(guild: Guild, channelId: string): Promise<Obstacle | null> {
  const { ws, user } = guild.client;
  const state = await new Promise<VoiceState | null>((resolve) => {
    const timer = setTimeout(() => finish(null), JOIN_PATIENCE);
    function hear(it: VoiceState): void {
      if (it.user_id === user.id && it.channel_id === channelId) finish(it);
    }
    function finish(answer: VoiceState | null): void {
      clearTimeout(timer);
      ws.off(GatewayDispatchEvents.VoiceStateUpdate, hear);
      resolve(answer);
    }
    ws.on(GatewayDispatchEvents.VoiceStateUpdate, hear);
    moveTo(guild, channelId);
  });
  if (state && !isSilenced(state)) return null;
  leaveVoice(guild);
  return { cause: state ? 'silenced' : 'unanswered' };
}
