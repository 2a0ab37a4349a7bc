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
import { failureOf, OutOfReach } from '../api/errors.js';
import { toRequest, type Outgoing } from '../messages/message.js';
import { packed } from '../api/multipart.js';
import { firstResponse, type Repliable } from '../interactions/replies.js';

/** An interaction's token: the one way to an ephemeral message, and one that needs no permission. */
export interface Token {
  readonly applicationId: string;
  readonly value: string;
  readonly expiresAt: number;
}

export interface Address {
  readonly id: string;
  /** `path` is how that token names the message. */
  readonly via?: { readonly token: Token; readonly path: string };
}

export type Placement = 'in-place' | 'below';

/** Carries a board to Discord by whichever route is still open. */
export interface BoardRoutes {
  tokenOf(interaction: Repliable): Token;
  /**
   * With no message, only acknowledges a tap. Null if the response went out, but the id of its
   * message was lost on the way back.
   */
  respond(
    interaction: Repliable,
    match: Match,
    reply: { readonly token: Token; readonly tappedId: string | null },
    message: Outgoing | null,
  ): Promise<Address | null>;
  /** The message that was a token's first response. */
  locate(token: Token): Promise<Address>;
  edit(match: Match, address: Address, message: Outgoing): Promise<Address>;
  post(match: Match, message: Outgoing, nonce: string, fallback: Token | null): Promise<Address>;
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

const idOf = (message: unknown): string => (message as APIMessage).id;

const withoutBotToken = (request: RequestData): RequestData => ({
  ...packed(request),
  auth: false,
});

export function createBoardRoutes(parts: {
  /** Interaction routes, which Discord exempts from its global limit. */
  readonly webhooks: REST;
  readonly channels: REST;
  readonly now: Clock;
}): BoardRoutes {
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
    { body: data, files }: RequestData = {},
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
    tappedId: string | null,
    message: Outgoing | null,
  ): Promise<string | null> {
    if (message === null) {
      await callBack(interaction, InteractionResponseType.DeferredMessageUpdate);
    } else if (tappedId !== null) {
      await callBack(interaction, InteractionResponseType.UpdateMessage, toRequest(message));
    } else if (interaction.deferred) {
      const route = routeOf(tokenOf(interaction), ORIGINAL);
      return idOf(await webhooks.patch(route, withoutBotToken(toRequest(message))));
    } else {
      const request = toRequest(message, flagsOf(match));
      return callBack(interaction, InteractionResponseType.ChannelMessageWithSource, request);
    }
    return tappedId;
  }

  return {
    tokenOf,

    async respond(interaction, match, { token, tappedId }, message) {
      const id = await sendFirst(interaction, match, tappedId, message);
      interaction.replied = true;
      return id === null ? null : { id, via: { token, path: ORIGINAL } };
    },

    async locate(token) {
      const found = await webhooks.get(routeOf(token, ORIGINAL), { auth: false });
      return { id: idOf(found), via: { token, path: ORIGINAL } };
    },

    async edit(match, { id, via }, message) {
      const request = packed(toRequest({ ...message, ping: [] }));
      if (via !== undefined) {
        const route = routeOf(via.token, via.path);
        const send = (): Promise<unknown> => webhooks.patch(route, { ...request, auth: false });
        if ((await withToken(via.token, send)) !== null) return { id, via };
      }
      if (!canUseChannel(match)) throw new OutOfReach();
      await channels.patch(Routes.channelMessage(match.place.channelId, id), request);
      return { id };
    },

    async post(match, message, nonce, token) {
      const { body, files } = toRequest(message, flagsOf(match));
      // The channel comes first, because a token's posts take no nonce.
      if (canUseChannel(match)) {
        const route = Routes.channelMessages(match.place.channelId);
        const request = packed({
          body: { ...(body as object), nonce, enforce_nonce: true },
          files,
        });
        try {
          return { id: idOf(await channels.post(route, request)) };
        } catch (error) {
          if (token === null || failureOf(error) !== 'refused') throw error;
        }
      }
      if (token === null) throw new OutOfReach();
      const route = Routes.webhook(token.applicationId, token.value);
      const id = idOf(await webhooks.post(route, withoutBotToken({ body, files })));
      return { id, via: { token, path: id } };
    },
  };
}
