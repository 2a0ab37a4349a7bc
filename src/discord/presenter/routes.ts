// Carries a board's requests to Discord, by whichever route is still open.

import {
  InteractionResponseType as ResponseType,
  MessageFlags,
  Routes,
  type APIMessage,
  type RequestData,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult as Callback,
} from 'discord.js';
import { MINUTE, type Clock } from '../../core/time.js';
import { failureOf, isUploadRefused, OutOfReach } from '../api/errors.js';
import { packed } from '../api/multipart.js';
import {
  firstResponse,
  isFromMessage,
  rewrite,
  sendPromised,
  type Repliable,
} from '../interactions/replies.js';
import { toRequest, type Outgoing } from '../messages/message.js';
import { sendSparingly } from '../messages/sparing.js';
import type { Address, BoardRequest, Reply, Token } from './board.js';
import type { Site } from './placement.js';

export interface Connection {
  /** Interaction routes, which Discord exempts from its global limit. */
  readonly webhooks: REST;
  readonly channels: REST;
  readonly now: Clock;
}

/** Discord allows 15 minutes. The margin covers a request that waits in a queue. */
const TOKEN_LIFETIME = 14 * MINUTE;
export const ORIGINAL = '@original';

export function tokenOf({ applicationId, token }: Repliable, now: number): Token {
  return { applicationId, value: token, expiresAt: now + TOKEN_LIFETIME };
}

const canUseChannel = ({ hasBot, isPrivate }: Site): boolean => hasBot && !isPrivate;

const flagsOf = ({ isPrivate }: Site): MessageFlags.Ephemeral | undefined =>
  isPrivate ? MessageFlags.Ephemeral : undefined;

const routeOf = ({ applicationId, value }: Token, path: string): `/${string}` =>
  Routes.webhookMessage(applicationId, value, path);

const idOf = (message: unknown): string => (message as APIMessage).id;

/** As the library's `update` and `reply`, which cost twice as much. Gives a new message's id. */
async function callBack(
  interaction: Repliable,
  type: ResponseType.UpdateMessage | ResponseType.ChannelMessageWithSource,
  { body, files }: RequestData,
): Promise<string | null> {
  const isNew = type === ResponseType.ChannelMessageWithSource;
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  const sending = interaction.client.rest.post(route, {
    ...packed({ body: { type, data: body }, files }),
    query: isNew ? new URLSearchParams({ with_response: 'true' }) : undefined,
    auth: false,
  });
  const answer = await firstResponse(interaction, sending as Promise<Callback>);
  return answer?.resource?.message?.id ?? null;
}

/** With no message, only acknowledges a tap. Gives nothing if a new message's id was lost. */
export async function respond(
  site: Site,
  reply: Reply,
  message?: Outgoing,
): Promise<Address | undefined> {
  const { interaction, token, tappedId } = reply;
  const isFirst = !interaction.deferred && !interaction.replied;
  let id = tappedId;
  let path = ORIGINAL;
  if (tappedId !== null && isFromMessage(interaction)) {
    if (message && isFirst) {
      await sendSparingly(message, (it) =>
        callBack(interaction, ResponseType.UpdateMessage, toRequest(it)),
      );
    } else if (message) await rewrite(interaction, message);
    else if (!interaction.replied) await firstResponse(interaction, interaction.deferUpdate());
  } else if (isFirst) {
    id = await sendSparingly(message ?? {}, (it) =>
      callBack(interaction, ResponseType.ChannelMessageWithSource, toRequest(it, flagsOf(site))),
    );
  } else {
    const visibility = site.isPrivate ? 'private' : 'public';
    const placed = await sendPromised(interaction, message ?? {}, visibility);
    id = placed.id;
    if (placed.isFollowUp) path = placed.id;
  }
  interaction.replied = true;
  return id === null ? undefined : { id, via: { token, path } };
}

/** Finds the message that was a token's first response. */
export async function locate({ webhooks }: Connection, site: Site, token: Token): Promise<Address> {
  const found = (await webhooks.get(routeOf(token, ORIGINAL), { auth: false })) as APIMessage;
  // After a tap that was only acknowledged, it is the message tapped, which everyone may see.
  if (site.isPrivate && !((found.flags ?? 0) & MessageFlags.Ephemeral)) throw new OutOfReach();
  return { id: found.id, via: { token, path: ORIGINAL } };
}

/** By its token while that lasts, and then by its channel. Gives the address that still holds. */
async function change(
  { webhooks, channels, now }: Connection,
  site: Site,
  { id, via, channelId = site.channelId }: Address & { readonly channelId?: string },
  method: 'patch' | 'delete',
  request: RequestData = {},
): Promise<Address> {
  if (via !== undefined && now() < via.token.expiresAt) {
    try {
      await webhooks[method](routeOf(via.token, via.path), { ...request, auth: false });
      return { id, via };
    } catch (error) {
      if (failureOf(error) !== 'token-dead') throw error;
    }
  }
  if (!canUseChannel(site)) throw new OutOfReach();
  await channels[method](Routes.channelMessage(channelId, id), request);
  return { id };
}

export function edit(
  connection: Connection,
  site: Site,
  address: Address,
  message: Outgoing,
): Promise<Address> {
  return sendSparingly(message, (it) =>
    change(connection, site, address, 'patch', packed(toRequest(it))),
  );
}

export function remove(connection: Connection, site: Site, address: Address): Promise<Address> {
  return change(connection, site, address, 'delete');
}

type Post = Extract<BoardRequest, { kind: 'post' }>;

/** The channel comes first, because a token's posts take no nonce. */
async function postBy(
  { webhooks, channels }: Connection,
  site: Site,
  { nonce, fallback: token }: Post,
  message: Outgoing,
): Promise<Address> {
  const { body, files } = toRequest(message, flagsOf(site));
  if (canUseChannel(site)) {
    const request = packed({
      body: { ...(body as object), nonce: nonce.value, enforce_nonce: true },
      files,
    });
    try {
      return {
        id: idOf(await channels.post(Routes.channelMessages(site.channelId), request)),
      };
    } catch (error) {
      if (token === null || failureOf(error) !== 'refused' || isUploadRefused(error)) throw error;
    }
  }
  if (token === null) throw new OutOfReach();
  const route = Routes.webhook(token.applicationId, token.value);
  const id = idOf(await webhooks.post(route, { ...packed({ body, files }), auth: false }));
  return { id, via: { token, path: id } };
}

export function post(
  connection: Connection,
  site: Site,
  request: Post,
  message: Outgoing,
): Promise<Address> {
  return sendSparingly(message, (it) => postBy(connection, site, request, it));
}
