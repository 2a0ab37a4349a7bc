import {
  InteractionResponseType,
  MessageFlags,
  Routes,
  type APIMessage,
  type RequestData,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult as Callback,
} from 'discord.js';
import { MINUTE, type Clock } from '../../core/time.js';
import { isPrivate, type Match } from '../../match/match.js';
import { failureOf } from '../api/errors.js';
import { toRequest, type Outgoing } from '../messages/message.js';
import { packed } from '../api/multipart.js';
import { firstResponse, type Repliable } from '../interactions/replies.js';

/** An interaction's token: the one way to an ephemeral message, and one that needs no permission. */
export interface Token {
  readonly applicationId: string;
  readonly value: string;
  readonly expiresAt: number;
}

/** Given the same nonce within a few minutes, Discord answers with the message that it has. */
export interface Nonce {
  readonly value: string;
}

/** A way to a message whose id we do not know. */
export type Clue = Token | Nonce;

export const nonceOf = (match: Match): Nonce => ({ value: `${match.id}-${match.version}` });

export interface Address {
  readonly messageId: string;
  /** `path` is how that token names the message. */
  readonly via?: { readonly token: Token; readonly path: string };
}

export type Placement = 'in-place' | 'below';

/** Carries a board to Discord by whichever route is still open. Null means that none is. */
export interface Courier {
  tokenOf(interaction: Repliable): Token;
  /** Null if the response went out, but the id of its message was lost on the way back. */
  respond(
    interaction: Repliable,
    match: Match,
    message: Outgoing,
    at: Placement,
  ): Promise<Address | null>;
  /** The message that a clue leads to. A nonce that was never used posts `board` now. */
  find(match: Match, clue: Clue, board: () => Outgoing): Promise<Address | null>;
  edit(match: Match, address: Address, message: Outgoing): Promise<Address | null>;
  post(match: Match, message: Outgoing, token: Token | null): Promise<Address | null>;
}

/** Discord allows 15 minutes. The margin covers a request that waits in a queue. */
const TOKEN_LIFETIME = 14 * MINUTE;
const ORIGINAL = '@original';

const canUseChannel = (match: Match): boolean => match.place.hasBot && !isPrivate(match);

const flagsOf = (match: Match): number | undefined =>
  isPrivate(match) ? MessageFlags.Ephemeral : undefined;

/** The message that a first response at this placement rewrites. Null if it makes a new one. */
export function rewrittenBy(interaction: Repliable, at: Placement): string | null {
  const isUpdate = at === 'in-place' && interaction.isMessageComponent() && !interaction.deferred;
  return isUpdate ? interaction.message.id : null;
}

const routeOf = ({ applicationId, value }: Token, path: string): `/${string}` =>
  Routes.webhookMessage(applicationId, value, path);

const withoutBotToken = (request: RequestData): RequestData => ({
  ...packed(request),
  auth: false,
});

export function createCourier(parts: {
  /** Interaction routes, which Discord exempts from its global limit. */
  readonly webhooks: REST;
  readonly channels: REST;
  readonly now: Clock;
}): Courier {
  const { webhooks, channels, now } = parts;

  const tokenOf = (interaction: Repliable): Token => ({
    applicationId: interaction.applicationId,
    value: interaction.token,
    expiresAt: now() + TOKEN_LIFETIME,
  });

  /** Null if the token has run out, by our clock or by Discord's. */
  async function withToken<Sent>(token: Token, send: () => Promise<Sent>): Promise<Sent | null> {
    if (now() >= token.expiresAt) return null;
    try {
      return await send();
    } catch (error) {
      if (failureOf(error) === 'token-dead') return null;
      throw error;
    }
  }

  /** Sent bare, because the library would copy the body twice and build a Message from the answer. */
  async function callBack(
    interaction: Repliable,
    type: InteractionResponseType,
    { body: data, files }: RequestData,
  ): Promise<string | null> {
    const isNew = type === InteractionResponseType.ChannelMessageWithSource;
    const sending = webhooks.post(Routes.interactionCallback(interaction.id, interaction.token), {
      ...withoutBotToken({ body: { type, data }, files }),
      ...(isNew && { query: new URLSearchParams({ with_response: 'true' }) }),
    });
    const sent = (await firstResponse(interaction, sending)) as Callback | null;
    return sent?.resource?.message?.id ?? null;
  }

  async function sendFirst(
    interaction: Repliable,
    match: Match,
    message: Outgoing,
    at: Placement,
  ): Promise<string | null> {
    const tappedId = rewrittenBy(interaction, at);
    if (tappedId !== null) {
      await callBack(interaction, InteractionResponseType.UpdateMessage, toRequest(message));
      return tappedId;
    }
    if (interaction.deferred) {
      const route = routeOf(tokenOf(interaction), ORIGINAL);
      return ((await webhooks.patch(route, withoutBotToken(toRequest(message)))) as APIMessage).id;
    }
    const request = toRequest(message, flagsOf(match));
    return callBack(interaction, InteractionResponseType.ChannelMessageWithSource, request);
  }

  async function postInChannel(
    match: Match,
    { body, files }: RequestData,
    { value }: Nonce,
  ): Promise<Address> {
    const nonce = { nonce: value, enforce_nonce: true };
    const request = packed({ body: { ...(body as object), ...nonce }, files });
    const sent = await channels.post(Routes.channelMessages(match.place.channelId), request);
    return { messageId: (sent as APIMessage).id };
  }

  return {
    tokenOf,

    async respond(interaction, match, message, at) {
      const via = { token: tokenOf(interaction), path: ORIGINAL };
      const messageId = await sendFirst(interaction, match, message, at);
      interaction.replied = true;
      return messageId === null ? null : { messageId, via };
    },

    async find(match, clue, board) {
      if (!('applicationId' in clue))
        return canUseChannel(match) ? postInChannel(match, toRequest(board()), clue) : null;
      const token = clue;
      const found = await withToken(token, () =>
        webhooks.get(routeOf(token, ORIGINAL), { auth: false }),
      );
      return found === null
        ? null
        : { messageId: (found as APIMessage).id, via: { token, path: ORIGINAL } };
    },

    async edit(match, address, message) {
      const { messageId, via } = address;
      const request = packed(toRequest({ ...message, ping: [] }));
      if (via !== undefined) {
        const route = routeOf(via.token, via.path);
        const send = (): Promise<unknown> => webhooks.patch(route, { ...request, auth: false });
        if ((await withToken(via.token, send)) !== null) return address;
      }
      if (!canUseChannel(match)) return null;
      await channels.patch(Routes.channelMessage(match.place.channelId, messageId), request);
      return { messageId };
    },

    async post(match, message, token) {
      const request = toRequest(message, flagsOf(match));
      // The channel comes first, because a token's posts take no nonce.
      try {
        if (canUseChannel(match)) return await postInChannel(match, request, nonceOf(match));
      } catch (error) {
        if (token === null || failureOf(error) !== 'refused') throw error;
      }
      if (token === null) return null;
      const route = Routes.webhook(token.applicationId, token.value);
      const sent = await withToken(token, () => webhooks.post(route, withoutBotToken(request)));
      if (sent === null) return null;
      const { id } = sent as APIMessage;
      return { messageId: id, via: { token, path: id } };
    },
  };
}
