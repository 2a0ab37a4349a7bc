import {
  MessageFlags,
  Routes,
  type APIMessage,
  type InteractionCallbackResponse,
  type REST,
} from 'discord.js';
import { MINUTE, type Clock } from '../core/time.js';
import { isPrivate, type Match } from '../match/match.js';
import { failureOf } from './errors.js';
import { toOptions, toRequest, type Outgoing } from './message.js';
import { firstResponse, flagsFor, type Request } from './replies.js';

/** An interaction's token: the one way to an ephemeral message, and one that needs no permission. */
export interface Token {
  readonly applicationId: string;
  readonly value: string;
  readonly expiresAt: number;
}

export interface Address {
  readonly messageId: string;
  /** `path` is how that token names the message. */
  readonly via?: { readonly token: Token; readonly path: string };
}

export type Placement = 'in-place' | 'below';

/** Carries a board to Discord by whichever route is still open. Null means that none is. */
export interface Courier {
  tokenOf(interaction: Request): Token;
  respond(interaction: Request, match: Match, message: Outgoing, at: Placement): Promise<Address>;
  edit(match: Match, address: Address, message: Outgoing): Promise<Address | null>;
  post(match: Match, message: Outgoing, token: Token | null): Promise<Address | null>;
}

/** Discord allows 15 minutes. The margin covers a request that waits in a queue. */
const TOKEN_LIFETIME = 14 * MINUTE;
const ORIGINAL = '@original';

const canUseChannel = (match: Match): boolean => match.place.hasBot && !isPrivate(match);

async function sendFirst(
  interaction: Request,
  match: Match,
  message: Outgoing,
  at: Placement,
): Promise<string> {
  const options = toOptions(message);
  if (interaction.deferred) return (await interaction.editReply(options)).id;
  if (at === 'in-place' && interaction.isMessageComponent()) {
    await firstResponse(interaction, interaction.update(options));
    return interaction.message.id;
  }
  const flags = flagsFor(isPrivate(match) ? 'private' : 'public');
  const sent: InteractionCallbackResponse | null = await firstResponse(
    interaction,
    interaction.reply({ ...options, ...flags, withResponse: true }),
  );
  return sent?.resource?.message?.id ?? (await interaction.fetchReply()).id;
}

export function createCourier(parts: {
  /** Interaction routes, which Discord exempts from its global limit. */
  readonly webhooks: REST;
  readonly channels: REST;
  readonly now: Clock;
}): Courier {
  const { webhooks, channels, now } = parts;

  const tokenOf = (interaction: Request): Token => ({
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

  return {
    tokenOf,

    async respond(interaction, match, message, at) {
      const via = { token: tokenOf(interaction), path: ORIGINAL };
      return { messageId: await sendFirst(interaction, match, message, at), via };
    },

    async edit(match, address, message) {
      const { messageId, via } = address;
      const request = toRequest({ ...message, ping: [] });
      if (via !== undefined) {
        const route = Routes.webhookMessage(via.token.applicationId, via.token.value, via.path);
        const send = (): Promise<unknown> => webhooks.patch(route, { ...request, auth: false });
        if ((await withToken(via.token, send)) !== null) return address;
      }
      if (!canUseChannel(match)) return null;
      await channels.patch(Routes.channelMessage(match.place.channelId, messageId), request);
      return { messageId };
    },

    async post(match, message, token) {
      const request = toRequest(message, isPrivate(match) ? MessageFlags.Ephemeral : undefined);
      if (token !== null) {
        const route = Routes.webhook(token.applicationId, token.value);
        const sent = await withToken(token, () =>
          webhooks.post(route, { ...request, auth: false }),
        );
        if (sent !== null) {
          const { id } = sent as APIMessage;
          return { messageId: id, via: { token, path: id } };
        }
      }
      if (!canUseChannel(match)) return null;
      // With a nonce, a retry after a dropped connection cannot post the board twice.
      const nonce = { nonce: `${match.id}-${match.version}`, enforce_nonce: true };
      const sent = await channels.post(Routes.channelMessages(match.place.channelId), {
        ...request,
        body: { ...(request.body as object), ...nonce },
      });
      return { messageId: (sent as APIMessage).id };
    },
  };
}
