import {
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  REST,
  RESTEvents,
  Status,
  type RESTOptions,
} from 'discord.js';
import type { Config } from '../../config.js';
import type { Log } from '../../core/log.js';
import { MINUTE } from '../../core/time.js';
import { messageOf, UserError } from '../../core/user-error.js';
import type { Shards } from '../../match/storage.js';
import { makeCache, trimServers } from './cache.js';
import { makeRequest } from './connections.js';
import { limitWaits } from './rate-limits.js';

/** Discord's limit for the whole bot, which processes share in proportion to their shards. */
const GLOBAL_REQUESTS_A_SECOND = 50;

export const UNAUTHORIZED = 401;

export const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN. Press Reset Token on the Bot page of the Developer Portal, ' +
  'and put the new token in .env.';

export const apiOf = ({ apiUrl }: Config): { api?: string } =>
  apiUrl === null ? {} : { api: apiUrl };

function shardsFor({ shardCount, shardIds }: Config): {
  shards: number[] | 'auto';
  shardCount?: number;
} {
  if (shardCount === null) return { shards: 'auto' };
  return { shardCount, shards: [...(shardIds ?? Array(shardCount).keys())] };
}

export function createClient(config: Config, log: Log): Client {
  const client = new Client({
    // Unprivileged. They tell of places that go away, and of listeners who leave a voice channel.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    ...shardsFor(config),
    allowedMentions: { parse: [] },
    makeCache,
    rest: {
      ...apiOf(config),
      makeRequest,
      // This instance carries interaction routes, which Discord exempts from the global limit.
      globalRequestsPerSecond: Infinity,
      // Every interaction's token leaves a queue behind.
      handlerSweepInterval: MINUTE,
      rejectOnRateLimit: limitWaits(),
    },
  });
  trimServers(client);
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) => log.warn({ error, shard }, 'A shard failed'));
  client.on(Events.ShardReconnecting, (shard) => {
    if (client.isReady()) log.info({ shard }, 'A shard lost its connection, and is reconnecting');
  });
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'A shard resumed'));
  return client;
}

/** For the routes that do count towards the global limit. */
export function createChannelRest(config: Config, options: Partial<RESTOptions> = {}): REST {
  const { shardCount, shardIds } = config;
  const share = shardCount === null || shardIds === null ? 1 : shardIds.length / shardCount;
  const globalRequestsPerSecond = Math.max(1, Math.floor(GLOBAL_REQUESTS_A_SECOND * share));
  return new REST({
    ...apiOf(config),
    makeRequest,
    globalRequestsPerSecond,
    rejectOnRateLimit: limitWaits(),
    ...options,
  }).setToken(config.token);
}

function closedFor(code: number): UserError {
  if (code === (GatewayCloseCodes.AuthenticationFailed as number)) {
    return new UserError(TOKEN_REJECTED);
  }
  const reason = GatewayCloseCodes[code] ?? 'unknown';
  return new UserError(`Discord closed the connection for good: ${reason} (${code}).`);
}

/** Resolves with the reason when Discord shuts the bot out in a way that no retry can mend. */
export function whenCutOff(client: Client, channels: REST): Promise<UserError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedFor(code)));
    for (const rest of [client.rest, channels]) {
      rest.on(RESTEvents.Response, ({ data }, { status }) => {
        // Without `auth`, it is only an interaction's token that has run out.
        if (status === UNAUTHORIZED && data.auth) resolve(new UserError(TOKEN_REJECTED));
      });
    }
  });
}

export async function logIn(client: Client, config: Config): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(config.token);
    return await ready;
  } catch (error) {
    if (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) {
      throw new UserError(TOKEN_REJECTED);
    }
    const where = config.apiUrl === null ? 'Discord' : 'DISCORD_API_URL';
    throw new UserError(`Cannot log in to ${where}: ${messageOf(error)}`);
  }
}

export function shardsOf(client: Client<true>): Shards {
  return { count: client.options.shardCount ?? 1, ids: [...client.ws.shards.keys()] };
}

/** `isReady()` stays true through an outage, so each shard is asked. */
export function isOnline(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}
