import { type APIApplicationCommand, ApplicationCommandType } from 'discord-api-types/v10';
import { z } from 'zod';
import { checkEntryPointKept } from '../entry-point.js';
import { ApiError, found } from '../errors.js';
import type { Hub } from '../hub.js';
import { directChannel } from '../places.js';
import { checked, snowflake } from '../rules/check.js';
import { commandsBody } from '../rules/commands.js';
import { wireChannel, wireMember, wireServer, wireUserById } from '../wire.js';
import { BOT_ID, BOT_PERMISSIONS, nextId, type Server } from '../world.js';
import { type RestResponse, type Call, json, routes } from './route.js';

const LOGINS = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };

export function serverAt({ world }: Hub, { params }: Call): Server {
  const server = found(world.servers.get(params.guild_id ?? ''), 'unknownServer');
  if (server.bot === 'absent') throw new ApiError('noAccess');
  return server;
}

function scopeOf(hub: Hub, call: Call): string {
  if (call.params.application_id !== BOT_ID) throw new ApiError('unknownApplication');
  return call.params.guild_id === undefined ? 'global' : serverAt(hub, call).id;
}

function listCommands(hub: Hub, call: Call): RestResponse {
  return json(hub.world.commands.get(scopeOf(hub, call)) ?? []);
}

/** Replaces the whole list. A command that stays keeps its id. */
function overwriteCommands(hub: Hub, call: Call): RestResponse {
  const scope = scopeOf(hub, call);
  const old = hub.world.commands.get(scope);
  const version = nextId(hub.world, hub.settings.now());
  const commands = checked(commandsBody, call.body).map((command) => ({
    default_member_permissions: null,
    ...command,
    id: old?.find(({ name }) => name === command.name)?.id ?? nextId(hub.world, hub.settings.now()),
    type: command.type ?? ApplicationCommandType.ChatInput,
    application_id: BOT_ID,
    guild_id: call.params.guild_id,
    version,
  }));
  checkEntryPointKept(old ?? [], commands);
  hub.world.commands.set(scope, commands as APIApplicationCommand[]);
  hub.report({ kind: 'world' });
  return json(commands);
}

/** The portal's Default Install Settings. */
const installs = (permissions: bigint, ...scopes: string[]): object => ({
  oauth2_install_params: { scopes, permissions: String(permissions) },
});

function describeApplication({ world, settings }: Hub): RestResponse {
  const bot = wireUserById(world, BOT_ID);
  return json({
    id: BOT_ID,
    name: bot.username,
    description: '',
    icon: null,
    bot,
    bot_public: true,
    flags: 0,
    interactions_endpoint_url: null,
    approximate_guild_count: [...world.servers.values()].filter((it) => it.bot !== 'absent').length,
    integration_types_config: {
      0: installs(BOT_PERMISSIONS, 'applications.commands', 'bot'),
      1: installs(0n, 'applications.commands'),
    },
    ...settings.application,
  });
}

export const applicationRoutes = routes('bot', {
  'GET /gateway/bot': ({ origin, settings }) =>
    json({
      url: origin.replace('http', 'ws'),
      shards: settings.shards,
      session_start_limit: { ...LOGINS, ...settings.logins },
    }),
  'GET /applications/@me': describeApplication,
  'GET /oauth2/applications/@me': describeApplication,
  'GET /applications/{application_id}/commands': listCommands,
  'PUT /applications/{application_id}/commands': overwriteCommands,
  'GET /applications/{application_id}/guilds/{guild_id}/commands': listCommands,
  'PUT /applications/{application_id}/guilds/{guild_id}/commands': overwriteCommands,
  'GET /guilds/{guild_id}': (hub, call) => {
    // Only the gateway lists these.
    const unlisted = { channels: undefined, threads: undefined, members: undefined };
    return json({ ...wireServer(hub.world, serverAt(hub, call)), ...unlisted });
  },
  'GET /guilds/{guild_id}/members/{user_id}': (hub, call) => {
    const user = found(hub.world.users.get(call.params.user_id ?? ''), 'unknownUser');
    const member = wireMember(user, serverAt(hub, call));
    return json({ ...member, user: wireUserById(hub.world, user.id) });
  },
  'GET /users/@me': ({ world }) => json(wireUserById(world, BOT_ID)),
  'GET /users/{user_id}': ({ world }, { params }) =>
    json(wireUserById(world, params.user_id ?? '')),
  'POST /users/@me/channels': (hub, { body }) => {
    const { recipient_id } = checked(z.strictObject({ recipient_id: snowflake }), body);
    const user = found(hub.world.users.get(recipient_id), 'unknownUser');
    return json(wireChannel(hub.world, directChannel(hub, user)));
  },
});
