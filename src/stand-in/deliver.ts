import { randomBytes } from 'node:crypto';
import {
  type APIApplicationCommandOptionChoice,
  ChannelType,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  InteractionContextType as Context,
  InteractionType,
  PermissionFlagsBits as Can,
} from 'discord-api-types/v10';
import { ClientRefusal } from './errors.js';
import { DELIVERY_FAULTS } from './faults.js';
import type { Exchange, FirstResponse, Hub } from './hub.js';
import { archiveIfIdle, setThreadState } from './places.js';
import { textOf } from './reading.js';
import { TOKEN_LIFE } from './routes/interactions.js';
import type { ModalBody } from './rules/components.js';
import { MAX_FILE_BYTES } from './rules/message.js';
import { wireChannel, wireMember, wireMessage, wireUser } from './wire.js';
import {
  BOT_ID,
  botPermissionsIn,
  type Channel,
  holds,
  isInstalledIn,
  type Message,
  nextId,
  permissionsIn,
  serverOf,
  type User,
} from './world.js';

/** A member in a channel. */
export interface Seat {
  readonly hub: Hub;
  readonly user: User;
  readonly channel: Channel;
}

export interface Act {
  readonly type: InteractionType;
  readonly data: object;
  readonly command?: string;
  /** The message whose control was used. */
  readonly source?: Message | undefined;
  /** Dates it this long after the member's last tap on that message. */
  readonly afterMs?: number;
}

export interface Modal extends ModalBody {
  readonly source: Message | undefined;
}

/** The bot's first response to something that a member did. */
export interface Turn {
  /** `timeout` when none came by the deadline. */
  readonly kind: FirstResponse['kind'];
  /** The message as the first response left it. */
  readonly message: Message | undefined;
  /** All that the message says, as `textOf` gives it. */
  readonly text: string;
  readonly ephemeral: boolean;
  readonly choices: readonly APIApplicationCommandOptionChoice[];
  readonly modal: Modal | undefined;
  /** Milliseconds from sending the interaction to the response. */
  readonly latency: number;
  /** The message as it is now, after any edits. */
  readonly current: () => Message | undefined;
  readonly followUps: () => Message[];
}

export function contextOf(channel: Channel): Context {
  if (channel.serverId !== undefined) return Context.Guild;
  return channel.type === ChannelType.DM ? Context.BotDM : Context.PrivateChannel;
}

function payload({ hub, user, channel }: Seat, { type, data, source }: Act): object {
  const server = serverOf(hub.world, channel);
  const installed = isInstalledIn(hub.world, channel);
  return {
    type,
    data,
    application_id: BOT_ID,
    version: 1,
    locale: user.locale,
    context: contextOf(channel),
    channel: wireChannel(hub.world, channel),
    channel_id: channel.id,
    message: source && wireMessage(hub, channel.messages.get(source.id) ?? source),
    app_permissions: String(botPermissionsIn(hub.world, channel)),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: installed ? { 0: server?.id ?? '0' } : { 1: user.id },
    ...(server === undefined
      ? { user: wireUser(user) }
      : {
          guild_id: server.id,
          guild: { id: server.id, locale: server.locale, features: [] },
          guild_locale: server.locale,
          member: {
            ...wireMember(user, server),
            user: wireUser(user),
            permissions: String(permissionsIn(hub.world, user, channel)),
          },
        }),
  };
}

function turnOf(exchange: Exchange, act: Act, response: FirstResponse, latency: number): Turn {
  const { kind, message, data } = response;
  const { messages } = exchange.channel;
  return {
    kind,
    message,
    latency,
    text: message ? textOf(message) : '',
    ephemeral: message?.ephemeral ?? false,
    choices: kind === 'suggestions' ? (data as APIApplicationCommandOptionChoice[]) : [],
    modal: kind === 'modal' ? { ...(data as ModalBody), source: act.source } : undefined,
    current: () => messages.get(message?.id ?? ''),
    followUps: () => exchange.followUpIds.flatMap((id) => messages.get(id) ?? []),
  };
}

/** For a tap, Discord's client first unarchives the thread, if the member is allowed to. */
function wakeThread({ hub, user, channel }: Seat, { type }: Act): void {
  archiveIfIdle(hub, channel);
  if (!channel.archived) return;
  const mayWake = holds(permissionsIn(hub.world, user, channel), Can.SendMessagesInThreads);
  if (type !== InteractionType.MessageComponent || !mayWake) {
    throw new ClientRefusal((t) => t('client.archived'));
  }
  setThreadState(hub, channel, { archived: false });
}

/** Sends an interaction to the bot before it returns, and waits for the first response. */
export function deliver(seat: Seat, act: Act): Promise<Turn> {
  const { hub, user, channel } = seat;
  const { world, settings, exchanges, gateway } = hub;
  const server = serverOf(world, channel);
  if (!world.channels.has(channel.id)) throw new ClientRefusal('This channel has been deleted.');
  if (server?.bot === 'outage') throw new ClientRefusal('This server is unavailable.');
  if (channel.locked) throw new ClientRefusal((t) => t('client.locked'));
  wakeThread(seat, act);

  const createdAt = settings.now();
  for (const [token, old] of exchanges) {
    if (createdAt - old.createdAt <= TOKEN_LIFE) break;
    exchanges.delete(token);
  }
  const clockId = nextId(world, createdAt);
  const id = act.source
    ? hub.dateTap(clockId, `${user.id} ${act.source.id}`, act.afterMs)
    : clockId;
  const token = `aW50ZXJhY3Rpb24${randomBytes(24).toString('hex')}`;
  const userInstalled = !isInstalledIn(world, channel);
  const fault = hub.faults.draw(DELIVERY_FAULTS, { method: 'DISPATCH', route: '' })?.fault;
  const exchange: Exchange = {
    origin: { id, type: act.type, userId: user.id, command: act.command },
    channel,
    createdAt,
    userInstalled,
    forcedEphemeral:
      userInstalled && !!server && !holds(permissionsIn(world, user, channel), Can.UseExternalApps),
    sourceId: act.source?.id,
    followUpIds: [],
    state: 'waiting',
    disturbed: fault !== undefined,
  };
  exchanges.set(token, exchange);

  return new Promise((resolve) => {
    const sentAt = performance.now();
    const timer = setTimeout(() => exchange.settle?.({ kind: 'timeout' }), settings.deadline);
    exchange.settle = (response) => {
      clearTimeout(timer);
      exchange.settle = undefined;
      exchange.state = response.kind === 'timeout' ? 'late' : 'answered';
      // Nothing can be answered in a channel that was deleted meanwhile.
      if (exchange.state === 'late' && !exchange.disturbed && world.channels.has(channel.id)) {
        const detail = `No response in time to ${act.command ?? JSON.stringify(act.data)}`;
        hub.report({ kind: 'violation', violation: { kind: 'late', detail } });
      }
      resolve(turnOf(exchange, act, response, performance.now() - sentAt));
    };

    const { serverId } = channel;
    const data = { ...payload(seat, act), id, token };
    if (fault === 'gateway-drop') gateway.drop(GatewayCloseCodes.UnknownError, { serverId });
    for (let copies = fault === 'repeated-delivery' ? 2 : 1; copies > 0; copies--) {
      gateway.dispatch(serverId, GatewayDispatchEvents.InteractionCreate, data);
    }
  });
}
