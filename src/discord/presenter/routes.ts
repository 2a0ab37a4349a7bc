// Carries a board's requests to Discord, by whichever route is still open.

import { MessageFlags, Routes, type APIMessage, type RequestData, type REST } from 'discord.js';
import { MINUTE, type Clock } from '../../core/time.js';
import { isPrivate, type Match } from '../../match/match.js';
import { failureOf, OutOfReach } from '../api/errors.js';
import { packed } from '../api/multipart.js';
import { firstResponse, rewrite, sendPromised, type Repliable } from '../interactions/replies.js';
import { toOptions, toRequest, type Outgoing } from '../messages/message.js';
import type { Address, BoardRequest, Reply, Token } from './board.js';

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

const canUseChannel = (match: Match): boolean => match.place.hasBot && !isPrivate(match);

const flagsOf = (match: Match): MessageFlags.Ephemeral | undefined =>
  isPrivate(match) ? MessageFlags.Ephemeral : undefined;

const routeOf = ({ applicationId, value }: Token, path: string): `/${string}` =>
  Routes.webhookMessage(applicationId, value, path);

const idOf = (message: unknown): string => (message as APIMessage).id;

/** With no message, only acknowledges a tap. Gives nothing if a new message's id was lost. */
export async function respond(
  match: Match,
  reply: Reply,
  message?: Outgoing,
): Promise<Address | undefined> {
  const { interaction, token, tappedId } = reply;
  const options = toOptions(message ?? {});
  let id = tappedId;
  let path = ORIGINAL;
  if (tappedId !== null && interaction.isMessageComponent()) {
    if (message) await rewrite(interaction, message);
    else if (!interaction.replied) await firstResponse(interaction, interaction.deferUpdate());
  } else if (interaction.deferred || interaction.replied) {
    const visibility = isPrivate(match) ? 'private' : 'public';
    const placed = await sendPromised(interaction, message ?? {}, visibility);
    id = placed.id;
    if (placed.isFollowUp) path = placed.id;
  } else {
    const sending = interaction.reply({ ...options, flags: flagsOf(match), withResponse: true });
    id = (await firstResponse(interaction, sending))?.resource?.message?.id ?? null;
  }
  interaction.replied = true;
  return id === null ? undefined : { id, via: { token, path } };
}

/** Finds the message that was a token's first response. */
export async function locate({ webhooks }: Connection, token: Token): Promise<Address> {
  const found = await webhooks.get(routeOf(token, ORIGINAL), { auth: false });
  return { id: idOf(found), via: { token, path: ORIGINAL } };
}

/** By its token while that lasts, and then by its channel. Gives the address that still holds. */
async function change(
  { webhooks, channels, now }: Connection,
  match: Match,
  { id, via, channelId = match.place.channelId }: Address & { readonly channelId?: string },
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
  if (!canUseChannel(match)) throw new OutOfReach();
  await channels[method](Routes.channelMessage(channelId, id), request);
  return { id };
}

export function edit(
  connection: Connection,
  match: Match,
  address: Address,
  message: Outgoing,
): Promise<Address> {
  return change(connection, match, address, 'patch', packed(toRequest(message)));
}

export function remove(connection: Connection, match: Match, address: Address): Promise<Address> {
  return change(connection, match, address, 'delete');
}

/** The channel comes first, because a token's posts take no nonce. */
export async function post(
  { webhooks, channels }: Connection,
  match: Match,
  { nonce, fallback: token }: Extract<BoardRequest, { kind: 'post' }>,
  message: Outgoing,
): Promise<Address> {
  const { body, files } = toRequest(message, flagsOf(match));
  if (canUseChannel(match)) {
    const request = {
      body: { ...(body as object), nonce: nonce.value, enforce_nonce: true },
      files,
    };
    try {
      return {
        id: idOf(await channels.post(Routes.channelMessages(match.place.channelId), request)),
      };
    } catch (error) {
      if (token === null || failureOf(error) !== 'refused') throw error;
    }
  }
  if (token === null) throw new OutOfReach();
  const route = Routes.webhook(token.applicationId, token.value);
  const id = idOf(await webhooks.post(route, { body, files, auth: false }));
  return { id, via: { token, path: id } };
}
