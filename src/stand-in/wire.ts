import { extname } from 'node:path';
import {
  type APIAttachment,
  type APIEmbed,
  type APIUser,
  ChannelFlags,
  MessageFlags,
  MessageType,
  OverwriteType,
  PermissionFlagsBits as Can,
} from 'discord-api-types/v10';
import { found } from './errors.js';
import type { Hub } from './hub.js';
import { wireScenery } from './scenery.js';
import {
  ALL_PERMISSIONS,
  archiveMinutesOf,
  BOT_ID,
  botPermissionsIn,
  type Channel,
  holds,
  isClosedToBot,
  isThread,
  MEMBER_PERMISSIONS,
  type Message,
  permissionsOf,
  type Server,
  type StoredFile,
  type User,
  type World,
} from './world.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.txt': 'text/plain; charset=utf-8',
};

export function contentTypeOf(fileName: string): string {
  return CONTENT_TYPES[extname(fileName).toLowerCase()] ?? 'application/octet-stream';
}

export function wireUser({ id, name }: User): APIUser {
  const bot = id === BOT_ID;
  return { id, username: name, global_name: name, discriminator: '0', avatar: null, bot };
}

export function wireUserById(world: World, id: string): APIUser {
  return wireUser(found(world.users.get(id), 'unknownUser'));
}

export function wireMember(user: User, server: Server): object {
  const permissions = String(permissionsOf(user, server));
  return { roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function wireVoice({ id, voices }: Server, userId: string): object {
  const { channelId = null, isSilenced: mute = false } = voices?.get(userId) ?? {};
  const unset = { deaf: false, self_deaf: false, self_mute: false, suppress: false };
  return {
    guild_id: id,
    user_id: userId,
    channel_id: channelId,
    session_id: userId,
    mute,
    ...unset,
  };
}

export function wireChannel(world: World, channel: Channel): object {
  const { id, type, name, serverId, recipientId, archived, locked } = channel;
  if (serverId === undefined) {
    return { id, type, recipients: recipientId ? [wireUserById(world, recipientId)] : [] };
  }
  const common = { id, type, name, guild_id: serverId, parent_id: channel.parentId ?? null };
  if (isThread(channel)) {
    const archive_timestamp = new Date(channel.toggledAt ?? LONG_AGO).toISOString();
    const times = { auto_archive_duration: archiveMinutesOf(channel), archive_timestamp };
    return {
      ...common,
      owner_id: channel.ownerId,
      thread_metadata: { archived, locked, ...times },
    };
  }
  const granted = new Map([[BOT_ID, channel.botPermissions], ...(channel.overwrites ?? [])]);
  const overwrites = [...granted].map(([userId, allow]) => ({
    id: userId,
    type: OverwriteType.Member,
    allow: String(allow),
    deny: String(ALL_PERMISSIONS & ~allow),
  }));
  return { ...common, position: 0, flags: 0, permission_overwrites: overwrites };
}

/** The gateway obfuscates a channel that the bot may not view. Interactions do not. */
export function wireGatewayChannel(world: World, channel: Channel): object {
  const whole = wireChannel(world, channel);
  if (isThread(channel) || holds(botPermissionsIn(world, channel), Can.ViewChannel)) return whole;
  const deny = String(Can.ViewChannel);
  return {
    ...whole,
    name: '___hidden___',
    flags: ChannelFlags.ChannelObfuscated,
    permission_overwrites: [{ id: channel.serverId, type: OverwriteType.Role, allow: '0', deny }],
  };
}

export function wireServer(world: World, server: Server): object {
  const channels = [...world.channels.values()].filter(
    (channel) => channel.serverId === server.id && !isClosedToBot(world, channel),
  );
  const wire = (channel: Channel): object => wireGatewayChannel(world, channel);
  const bot = found(world.users.get(BOT_ID), 'unknownUser');
  const permissions = String(MEMBER_PERMISSIONS);
  const scenery = wireScenery(server);
  return {
    id: server.id,
    name: server.name,
    owner_id: '100000000000000002',
    preferred_locale: server.locale,
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: world.users.size,
    features: [],
    emojis: [],
    stickers: [],
    roles: [
      { id: server.id, name: '@everyone', permissions, position: 0, flags: 0 },
      ...scenery.roles,
    ],
    members: [{ ...wireMember(bot, server), user: wireUser(bot) }],
    channels: [...channels.filter((channel) => !isThread(channel)).map(wire), ...scenery.channels],
    threads: channels.filter((channel) => isThread(channel) && !channel.archived).map(wire),
  };
}

export function wireAttachment(hub: Hub, channelId: string, file: StoredFile): APIAttachment {
  const url = `${hub.origin}/attachments/${channelId}/${file.id}/${encodeURIComponent(file.name)}`;
  return {
    id: file.id,
    filename: file.name,
    size: file.size,
    content_type: contentTypeOf(file.name),
    description: file.description,
    url,
    proxy_url: url,
  };
}

/** Turns each `attachment://` in the embeds into a link, and gives the files that remain loose. */
export function placeFiles(
  message: Pick<Message, 'embeds' | 'files'>,
  link: (file: StoredFile) => string,
): { embeds: APIEmbed[]; loose: StoredFile[] } {
  const loose = new Set(message.files);
  const place = (url: string): string => {
    const file = message.files.findLast(({ name }) => url === `attachment://${name}`);
    if (file === undefined) return url;
    loose.delete(file);
    return link(file);
  };
  const withIcon = <Part extends { icon_url?: string }>(part?: Part): Part | undefined =>
    part?.icon_url === undefined ? part : { ...part, icon_url: place(part.icon_url) };
  const embeds = message.embeds.map((embed) => ({
    ...embed,
    image: embed.image && { ...embed.image, url: place(embed.image.url) },
    thumbnail: embed.thumbnail && { url: place(embed.thumbnail.url) },
    author: withIcon(embed.author),
    footer: withIcon(embed.footer),
  }));
  return { embeds, loose: [...loose] };
}

export function wireMessage(hub: Hub, message: Message): object {
  const { id, channelId, origin, editedAt } = message;
  const attachment = (file: StoredFile): APIAttachment => wireAttachment(hub, channelId, file);
  const { embeds, loose } = placeFiles(message, (file) => attachment(file).url);
  return {
    id,
    channel_id: channelId,
    type: origin?.command === undefined ? MessageType.Default : MessageType.ChatInputCommand,
    author: wireUserById(hub.world, message.authorId),
    content: message.content,
    embeds,
    attachments: loose.map(attachment),
    components: message.components,
    flags:
      (message.ephemeral ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: message.notified.includes('everyone'),
    pinned: false,
    tts: false,
    ...(origin && {
      webhook_id: BOT_ID,
      application_id: BOT_ID,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: wireUserById(hub.world, origin.userId),
        authorizing_integration_owners: {},
      },
    }),
  };
}
