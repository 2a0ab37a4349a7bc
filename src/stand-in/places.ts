import { ChannelType, GatewayDispatchEvents as Event } from 'discord-api-types/v10';
import { MINUTE } from '../core/time.js';
import type { Hub } from './hub.js';
import { wireGatewayChannel, wireServer } from './wire.js';
import {
  archiveMinutesOf,
  BOT_PERMISSIONS,
  botIsIn,
  type Channel,
  isClosedToBot,
  isThread,
  MEMBER_PERMISSIONS,
  nextId,
  type Server,
  type User,
  VOICE_PERMISSIONS,
} from './world.js';

function announce(hub: Hub, event: Event, channel: Channel, extra?: object): void {
  const { world, gateway } = hub;
  if (channel.serverId !== undefined && botIsIn(world, channel) && !isClosedToBot(world, channel)) {
    gateway.dispatch(channel.serverId, event, { ...wireGatewayChannel(world, channel), ...extra });
  }
  hub.report({ kind: 'world' });
}

export function addUser(hub: Hub, name: string, permissions = MEMBER_PERMISSIONS): User {
  const id = nextId(hub.world, hub.settings.now());
  const user: User = { id, name, locale: 'en-US', permissions };
  hub.world.users.set(id, user);
  return user;
}

// Divisible by every count up to 16, so that the nth server lands on shard n modulo the count.
const FIRST_SERVER_TIME = 720_720n * 300_000n;

export function addServer(hub: Hub, facts: Pick<Server, 'name'> & Partial<Server>): Server {
  const id = String((FIRST_SERVER_TIME + BigInt(hub.world.servers.size)) << 22n);
  const server: Server = { locale: 'en-US', ...facts, id, bot: 'absent', permissions: new Map() };
  hub.world.servers.set(id, server);
  setPresence(hub, server, facts.bot ?? 'present');
  return server;
}

export function setPresence(hub: Hub, server: Server, presence: Server['bot']): void {
  if (server.bot === presence) return;
  server.bot = presence;
  const { id } = server;
  if (presence === 'present') {
    hub.gateway.dispatch(id, Event.GuildCreate, wireServer(hub.world, server));
  } else {
    const data = presence === 'outage' ? { id, unavailable: true } : { id };
    hub.gateway.dispatch(id, Event.GuildDelete, data);
  }
  hub.report({ kind: 'world' });
}

export function addChannel(
  hub: Hub,
  facts: Pick<Channel, 'name' | 'type'> & Partial<Channel>,
): Channel {
  const channel: Channel = {
    id: nextId(hub.world, hub.settings.now()),
    botPermissions: BOT_PERMISSIONS,
    archived: false,
    locked: false,
    messages: new Map(),
    ...facts,
  };
  hub.world.channels.set(channel.id, channel);
  if (isThread(channel)) announce(hub, Event.ThreadCreate, channel, { newly_created: true });
  else announce(hub, Event.ChannelCreate, channel);
  return channel;
}

export function addVoiceChannel(
  hub: Hub,
  { id: serverId }: Server,
  facts: Pick<Channel, 'name' | 'userLimit'>,
): Channel {
  const type = ChannelType.GuildVoice;
  return addChannel(hub, { ...facts, type, serverId, botPermissions: VOICE_PERMISSIONS });
}

export interface ThreadOptions extends Pick<Channel, 'archiveMinutes' | 'ownerId'> {
  readonly isPrivate?: boolean;
  /** A thread that starts from a message shares its id. */
  readonly messageId?: string | undefined;
}

export function addThread(
  hub: Hub,
  parent: Channel,
  name: string,
  { isPrivate, messageId, ...facts }: ThreadOptions = {},
): Channel {
  return addChannel(hub, {
    name,
    type: isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread,
    ...facts,
    activeAt: hub.settings.now(),
    serverId: parent.serverId,
    parentId: parent.id,
    ...(messageId !== undefined && { id: messageId }),
  });
}

export function directChannel(hub: Hub, user: User): Channel {
  const open = [...hub.world.channels.values()].find(({ recipientId }) => recipientId === user.id);
  return open ?? addChannel(hub, { name: user.name, type: ChannelType.DM, recipientId: user.id });
}

export function setThreadState(
  hub: Hub,
  thread: Channel,
  state: Partial<Pick<Channel, 'archived' | 'locked' | 'name'>>,
): void {
  if (thread.archived && state.archived === false) thread.activeAt = hub.settings.now();
  if (state.archived === !thread.archived) thread.toggledAt = hub.settings.now();
  Object.assign(thread, state);
  announce(hub, Event.ThreadUpdate, thread);
}

/** Only a new message or unarchiving is activity. The clock may jump, so each use asks. */
export function archiveIfIdle(hub: Hub, channel: Channel): void {
  const idleMs = hub.settings.now() - (channel.activeAt ?? Infinity);
  if (isThread(channel) && !channel.archived && idleMs >= archiveMinutesOf(channel) * MINUTE) {
    setThreadState(hub, channel, { archived: true });
  }
}

export function addBotToThread(hub: Hub, thread: Channel): void {
  if (!isClosedToBot(hub.world, thread)) return;
  thread.hasBot = true;
  announce(hub, Event.ThreadCreate, thread);
}

/** A thread has no permissions of its own, so this changes its parent's. */
export function setBotPermissions(hub: Hub, channel: Channel, permissions: bigint): void {
  const owner = hub.world.channels.get(channel.parentId ?? '') ?? channel;
  owner.botPermissions = permissions;
  announce(hub, Event.ChannelUpdate, owner);
}

export function setOverwrite(hub: Hub, channel: Channel, userId: string, bits: bigint): void {
  const owner = hub.world.channels.get(channel.parentId ?? '') ?? channel;
  (owner.overwrites ??= new Map()).set(userId, bits);
  announce(hub, Event.ChannelUpdate, owner);
}

/** A channel's threads go with it, and get no event of their own. */
export function deleteChannel(hub: Hub, channel: Channel): void {
  for (const each of hub.world.channels.values()) {
    if (each.id !== channel.id && each.parentId !== channel.id) continue;
    each.messages.clear();
    hub.world.channels.delete(each.id);
  }
  announce(hub, isThread(channel) ? Event.ThreadDelete : Event.ChannelDelete, channel);
}

export function setServerLocale(hub: Hub, server: Server, locale: Server['locale']): void {
  server.locale = locale;
  if (server.bot === 'present') {
    hub.gateway.dispatch(server.id, Event.GuildUpdate, wireServer(hub.world, server));
  }
  hub.report({ kind: 'world' });
}
