import {
  type APIApplicationCommand,
  type APIEmbed,
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIChannelSelectComponent,
  type APIStringSelectComponent,
  type APIUserSelectComponent,
  ChannelType,
  type Locale,
  PermissionFlagsBits as Can,
} from 'discord-api-types/v10';

export type LocaleName = `${Locale}`;
export type Control =
  | APIButtonComponent
  | APIStringSelectComponent
  | APIUserSelectComponent
  | APIChannelSelectComponent;
export type Row = APIActionRowComponent<Control>;

export interface User {
  readonly id: string;
  readonly name: string;
  locale: LocaleName;
  /** What the user may do in every server that does not say otherwise. */
  permissions: bigint;
  /** Their filter refuses every file in their DM. */
  filtersFiles?: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  locale: LocaleName;
  /** Where the bot is `absent`, members reach it through their own install. */
  bot: 'present' | 'absent' | 'outage';
  /** Installed without the `bot` scope, it has the commands even though the bot is absent. */
  readonly hasCommands?: boolean;
  readonly permissions: Map<string, bigint>;
  /** How many more of each the gateway tells of, to give the server a real one's weight. */
  readonly scenery?: { readonly channels: number; readonly roles: number };
  limits?: Limits;
  /** By user, for those who are in a voice channel. */
  voices?: Map<string, Voice>;
  sounds?: Sound[];
}

/** What Discord refuses in one server, whatever the bot's permissions. */
export interface Limits {
  readonly noUploads?: boolean;
  /** Words that no thread's name may hold, each with its refusal. */
  readonly badWords?: Readonly<Record<string, 'badWord' | 'autoMod' | 'discoveryWord'>>;
  readonly activeThreads?: number;
  /** Until this time, making a thread gets a shared 429. */
  readonly noThreadsUntil?: number;
  readonly soundSlots?: number;
}

export interface Voice {
  readonly channelId: string;
  /** Muted, deafened or suppressed, which bars the soundboard. */
  readonly isSilenced?: boolean;
}

export interface Sound extends Upload {
  readonly id: string;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly serverId?: string;
  readonly parentId?: string;
  /** Who made this thread. */
  readonly ownerId?: string | undefined;
  /** How many fit in a voice channel. */
  readonly userLimit?: number;
  /** The other side of a DM. */
  readonly recipientId?: string;
  botPermissions: bigint;
  /** By member: all that they may do here, whatever they may do in the rest of the server. */
  overwrites?: Map<string, bigint>;
  /** By member: the id of the newest message that they have seen. */
  lastRead?: Map<string, string>;
  archived: boolean;
  locked: boolean;
  /** A thread archives itself this many minutes after `activeAt`. */
  readonly archiveMinutes?: number | undefined;
  activeAt?: number;
  /** When it was last archived or unarchived. */
  toggledAt?: number;
  /** Whether the bot has been added to this private thread. */
  hasBot?: boolean;
  /** The message that each recent nonce made, even if it has since been deleted. */
  nonces?: Map<string | number, Pick<Message, 'id' | 'createdAt'>>;
  readonly messages: Map<string, Message>;
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface StoredFile extends Upload {
  readonly id: string;
  readonly size: number;
  /** The alt text. */
  readonly description?: string | undefined;
}

/** A message at one moment. An edit makes a new value, so an old one is a stale copy. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly content: string;
  /** As sent: a picture is still `attachment://name`. */
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly Row[];
  readonly files: readonly StoredFile[];
  readonly ephemeral: boolean;
  /** True for the placeholder of a deferred reply. */
  readonly loading: boolean;
  /** Who was really pinged: user ids, `&` and a role id, or `everyone`. */
  readonly notified: readonly string[];
  readonly createdAt: number;
  readonly editedAt?: number;
  /** Discord's own word that a thread was made. It has the thread's id. */
  readonly isThreadNotice?: boolean;
  readonly replyTo?: string | undefined;
  /** The interaction that it answers. Its user alone sees an ephemeral message. */
  readonly origin?: Origin | undefined;
}

export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly userId: string;
  /** Such as `othello move`. */
  readonly command?: string | undefined;
}

/** All that outlives a connection. It is plain data, which `v8.serialize` can save. */
export interface World {
  readonly users: Map<string, User>;
  readonly servers: Map<string, Server>;
  readonly channels: Map<string, Channel>;
  /** By server id, or `global`. */
  readonly commands: Map<string, APIApplicationCommand[]>;
  lastId: bigint;
}

export const BOT_ID = '100000000000000001';

const TALK =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads;
export const BOT_PERMISSIONS = TALK;
/** What a server's own defaults let anyone do in a voice channel. */
export const VOICE_PERMISSIONS = TALK | Can.Connect | Can.Speak | Can.UseSoundboard;
export const MEMBER_PERMISSIONS =
  TALK | Can.ReadMessageHistory | Can.UseApplicationCommands | Can.UseExternalApps;
export const ALL_PERMISSIONS = Object.values(Can).reduce((all, bit) => all | bit);

export function emptyWorld(botName: string): World {
  const bot: User = { id: BOT_ID, name: botName, locale: 'en-US', permissions: BOT_PERMISSIONS };
  return {
    users: new Map([[BOT_ID, bot]]),
    servers: new Map(),
    channels: new Map(),
    commands: new Map(),
    lastId: 0n,
  };
}

const DISCORD_EPOCH = 1_420_070_400_000;

/** A snowflake that tells its age, as Discord's do. */
export function nextId(world: World, now: number): string {
  const fromClock = BigInt(Math.floor(now) - DISCORD_EPOCH) << 22n;
  world.lastId = fromClock > world.lastId ? fromClock : world.lastId + 1n;
  return String(world.lastId);
}

export function shardOf(serverId: string | undefined, shardCount: number): number {
  return serverId === undefined ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shardCount));
}

export const isThread = ({ type }: Channel): boolean =>
  type === ChannelType.PublicThread || type === ChannelType.PrivateThread;

export const archiveMinutesOf = (thread: Channel): number => thread.archiveMinutes ?? 1440;

export const holds = (permissions: bigint, needed: bigint): boolean =>
  (permissions & needed) === needed;

export function serverOf(world: World, channel: Channel): Server | undefined {
  return world.servers.get(channel.serverId ?? '');
}

/** False where the bot is no member: channel routes are closed there. */
export function botIsIn(world: World, channel: Channel): boolean {
  if (channel.serverId === undefined) return channel.type === ChannelType.DM;
  return serverOf(world, channel)?.bot === 'present';
}

/** False where only a user's install reaches. */
export function isInstalledIn(world: World, channel: Channel): boolean {
  return botIsIn(world, channel) || serverOf(world, channel)?.hasCommands === true;
}

/** A private thread is closed to a bot that has not joined it, whatever its parent allows. */
export function isClosedToBot(world: World, channel: Channel): boolean {
  if (channel.type !== ChannelType.PrivateThread || channel.hasBot) return false;
  return !holds(botPermissionsIn(world, channel), Can.ManageThreads);
}

const expanded = (permissions: bigint): bigint =>
  holds(permissions, Can.Administrator) ? ALL_PERMISSIONS : permissions;

export function botPermissionsIn(world: World, channel: Channel): bigint {
  if (channel.serverId === undefined || !botIsIn(world, channel)) {
    return Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone;
  }
  return expanded((world.channels.get(channel.parentId ?? '') ?? channel).botPermissions);
}

export function permissionsOf(user: User, server: Server | undefined): bigint {
  return expanded(server?.permissions.get(user.id) ?? user.permissions);
}

export function permissionsIn(world: World, user: User, channel: Channel): bigint {
  const { overwrites } = world.channels.get(channel.parentId ?? '') ?? channel;
  return overwrites?.get(user.id) ?? permissionsOf(user, serverOf(world, channel));
}

export function isVisibleTo(message: Message, userId: string): boolean {
  return !message.ephemeral || message.origin?.userId === userId;
}
