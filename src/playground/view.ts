import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Seat } from '../stand-in/deliver.js';
import { listenersIn } from '../stand-in/voice.js';
import { contentTypeOf, placeFiles } from '../stand-in/wire.js';
import {
  BOT_ID,
  botPermissionsIn,
  type Channel,
  holds,
  isThread,
  isVisibleTo,
  type Message,
  type StoredFile,
  type User,
  type World,
} from '../stand-in/world.js';
import { channelsOf, loungeOf } from './community.js';
import {
  type ChannelView,
  type MessageView,
  PERMISSIONS,
  type PersonView,
  type View,
} from './protocol.js';
import { unreadIn } from './unread.js';
import { pageWords, translatorFor } from './words.js';

function personView({ id, name, locale, permissions }: User): PersonView {
  const rank = holds(permissions, PermissionFlagsBits.Administrator) ? 'admin' : 'member';
  return { id, name, language: locale, role: id === BOT_ID ? 'bot' : rank };
}

function usedView({ origin }: Message, viewer: User, { users }: World): MessageView['used'] {
  if (!origin?.command) return undefined;
  const { userId, command } = origin;
  const name = users.get(userId)?.name ?? '';
  return { userId, words: translatorFor(viewer)('page.used', { name, command: `/${command}` }) };
}

function messageView(message: Message, viewer: User, world: World): MessageView {
  const { id, authorId, content, components, createdAt, ephemeral, loading, origin } = message;
  const link = (file: StoredFile): string => `/files/${message.channelId}/${file.id}`;
  const { embeds, loose } = placeFiles(message, link);
  const files = message.files.map((file) => ({
    name: file.name,
    url: link(file),
    size: file.size,
    description: file.description,
    isPicture: contentTypeOf(file.name).startsWith('image/'),
    inEmbed: !loose.includes(file),
  }));
  return {
    id,
    authorId,
    // The page shows a thread's name on the card that opens it.
    content: message.isThreadNotice ? translatorFor(viewer)('page.thread-started') : content,
    embeds,
    components,
    files,
    createdAt,
    ephemeral,
    loading,
    edited: message.editedAt !== undefined,
    pingsMe: message.notified.includes(viewer.id),
    isMine: (origin?.userId ?? authorId) === viewer.id,
    used: usedView(message, viewer, world),
  };
}

export function viewFrom({ hub, user, channel }: Seat, examples: readonly string[]): View {
  const { world } = hub;
  const { users, servers } = world;
  const t = translatorFor(user);
  const bot = users.get(BOT_ID)?.name ?? '';
  const channels = channelsOf(world, user);
  const isDm = channel.serverId === undefined;
  const [server] = servers.values();
  const { id = '', name = '' } = loungeOf(world) ?? {};
  const channelView = (each: Channel): ChannelView => ({
    id: each.id,
    type: each.type,
    closed: each.archived || each.locked,
    ...(each.serverId === undefined
      ? { kind: 'dm', name: bot }
      : { kind: isThread(each) ? 'thread' : 'text', name: each.name }),
  });
  return {
    me: personView(user),
    here: channelView(channel),
    server: { name: server?.name ?? '', language: server?.locale ?? '' },
    people: [...users.values()].map(personView),
    channels: channels.map(channelView),
    lounge: { id, name, listeners: listenersIn(server, id) },
    messages: [...channel.messages.values()]
      .filter((message) => isVisibleTo(message, user.id))
      .map((message) => messageView(message, user, world)),
    unread: Object.fromEntries([
      ...[...users.values()].map((it) => [it.id, unreadIn(channelsOf(world, it), it)] as const),
      ...channels.map((it) => [it.id, unreadIn([it], user)] as const),
    ]),
    permissions: (isDm ? [] : PERMISSIONS).map((name) => ({
      name,
      label: t(`permission.${name}`),
      held: holds(botPermissionsIn(world, channel), PermissionFlagsBits[name]),
    })),
    words: pageWords(t, {
      member: user.name,
      bot,
      channel: isDm ? `@${bot}` : `#${channel.name}`,
      parent: `#${(world.channels.get(channel.parentId ?? '') ?? channel).name}`,
    }),
    hasLatency: hub.faults.latency() !== null,
    examples,
  };
}
