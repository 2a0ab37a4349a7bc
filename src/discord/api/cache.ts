// What discord.js keeps in memory, which on a small host is mostly its servers' channels and roles.

import {
  GatewayDispatchEvents,
  LimitedCollection,
  Options,
  type CacheFactory,
  type Client,
  type GatewayGuildCreateDispatchData,
} from 'discord.js';

const isSelf = ({ id, client }: { id: string; client: Client<true> }): boolean =>
  id === client.user.id;

const withinLimits = Options.cacheWithLimits({
  MessageManager: 0,
  GuildMessageManager: 0,
  DMMessageManager: 0,
  ApplicationCommandManager: 0,
  AutoModerationRuleManager: 0,
  GuildBanManager: 0,
  GuildEmojiManager: 0,
  GuildInviteManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  VoiceStateManager: 0,
  PresenceManager: 0,
  GuildMemberManager: { maxSize: 1, keepOverLimit: isSelf },
  UserManager: { maxSize: 1, keepOverLimit: isSelf },
});

const NOTHING = new LimitedCollection<string, never>({ maxSize: 0 });

/** Even an empty cache takes 200 bytes, and each channel has its own unless they share one. */
export const makeCache: CacheFactory = (...manager) => {
  const cache = withinLimits(...manager);
  return cache instanceof LimitedCollection && cache.maxSize === 0 ? NOTHING : cache;
};

/** All that is read of a server's channels and roles. Threads are kept whole. */
const CHANNEL_FIELDS = new Set(['id', 'type', 'name', 'flags', 'permission_overwrites']);
const ROLE_FIELDS = new Set(['id', 'permissions']);

function keepOnly(fields: ReadonlySet<string>, parts: readonly object[]): object[] {
  return parts.map((part) =>
    Object.fromEntries(Object.entries(part).filter(([field]) => fields.has(field))),
  );
}

/** discord.js cannot limit these caches, but shows each event to its listeners before it reads it. */
export function trimServers({ ws }: Client): void {
  ws.on(GatewayDispatchEvents.GuildCreate, (server: GatewayGuildCreateDispatchData) => {
    if (server.unavailable) return;
    Object.assign(server, {
      channels: keepOnly(CHANNEL_FIELDS, server.channels),
      roles: keepOnly(ROLE_FIELDS, server.roles),
      soundboard_sounds: [],
      voice_states: [],
    });
  });
}
