import { ChannelType, OverwriteType, PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { MEMBER_PERMISSIONS, type Server } from './world.js';

const TOPIC = 'Talk about anything here, but be kind, and read the pinned rules before you post.';

/** Roles that nobody holds and channels that nobody visits, with the fields that Discord sends. */
export function wireScenery(server: Server): { roles: object[]; channels: object[] } {
  const { roles = 0, channels = 0 } = server.scenery ?? {};
  // The low 22 bits of a server's id are free.
  const idOf = (kind: number, n: number): string =>
    String(BigInt(server.id) + BigInt((kind << 16) + n));
  const roleId = (n: number): string => idOf(1, n);
  const bit = String(Can.ManageMessages);
  return {
    roles: Array.from({ length: roles }, (_, n) => ({
      id: roleId(n),
      name: `Holders of role ${n}`,
      permissions: String(MEMBER_PERMISSIONS),
      position: n + 1,
      color: n,
      colors: { primary_color: n, secondary_color: null, tertiary_color: null },
      icon: null,
      unicode_emoji: null,
      hoist: false,
      managed: false,
      mentionable: false,
      flags: 0,
    })),
    channels: Array.from({ length: channels }, (_, n) => ({
      id: idOf(2, n),
      type: ChannelType.GuildText,
      name: `quiet-channel-${n}`,
      topic: TOPIC,
      position: n + 1,
      parent_id: null,
      last_message_id: idOf(3, n),
      rate_limit_per_user: 0,
      nsfw: false,
      flags: 0,
      permission_overwrites: [
        { id: server.id, type: OverwriteType.Role, allow: '0', deny: bit },
        { id: roleId(0), type: OverwriteType.Role, allow: bit, deny: '0' },
      ],
    })),
  };
}
