import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, found } from '../errors.js';
import type { Exchange, FirstResponse, Hub } from '../hub.js';
import { deleteMessage, editMessage, postMessage, wantsEphemeral } from '../messages.js';
import { checked } from '../rules/check.js';
import { suggestionsBody } from '../rules/commands.js';
import { modalBody } from '../rules/components.js';
import { wireMessage } from '../wire.js';
import { BOT_ID, type Message } from '../world.js';
import { type RestResponse, type Call, draftOf, json, NO_CONTENT, routes, wrote } from './route.js';

export const TOKEN_LIFE = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackBody = z.strictObject({ type: z.enum(Callback), data: z.unknown().optional() });
const deferral = z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).optional() });

function fits({ origin, sourceId }: Exchange, type: Callback): boolean {
  if (origin.type === InteractionType.ApplicationCommandAutocomplete) {
    return type === Callback.ApplicationCommandAutocompleteResult;
  }
  switch (type) {
    case Callback.ChannelMessageWithSource:
    case Callback.DeferredChannelMessageWithSource:
      return true;
    case Callback.UpdateMessage:
    case Callback.DeferredMessageUpdate:
      return sourceId !== undefined;
    case Callback.Modal:
      return origin.type !== InteractionType.ModalSubmit;
    default:
      return false;
  }
}

function respond(hub: Hub, exchange: Exchange, type: Callback, data: Call): FirstResponse {
  const { channel, origin, forcedEphemeral } = exchange;
  const source = channel.messages.get(exchange.sourceId ?? '');
  switch (type) {
    case Callback.ChannelMessageWithSource: {
      const draft = draftOf(data);
      const ephemeral = forcedEphemeral || wantsEphemeral(draft.body);
      return { kind: 'reply', message: postMessage(hub, channel, draft, { origin, ephemeral }) };
    }
    case Callback.DeferredChannelMessageWithSource: {
      const ephemeral = wantsEphemeral(checked(deferral, data.body ?? {})) || forcedEphemeral;
      return {
        kind: 'defer',
        message: postMessage(hub, channel, undefined, { origin, ephemeral }),
      };
    }
    case Callback.UpdateMessage: {
      const message = editMessage(hub, channel, found(source, 'unknownMessage'), draftOf(data));
      return { kind: 'update', message };
    }
    case Callback.ApplicationCommandAutocompleteResult:
      return { kind: 'suggestions', data: checked(suggestionsBody, data.body).choices };
    case Callback.Modal:
      return { kind: 'modal', data: checked(modalBody, data.body) };
    default:
      return { kind: 'acknowledge', message: source };
  }
}

function callback(hub: Hub, call: Call): RestResponse {
  const exchange = found(call.exchange, 'unknownInteraction');
  const { origin, state, createdAt } = exchange;
  if (origin.id !== call.params.interaction_id) throw new ApiError('unknownInteraction');
  if (state === 'answered' || state === 'expired') throw new ApiError('acknowledged');
  if (hub.settings.now() - createdAt > hub.settings.deadline) {
    exchange.settle?.({ kind: 'timeout' });
  }
  if (exchange.state === 'late') throw new ApiError('unknownInteraction');
  found(hub.world.channels.get(exchange.channel.id), 'unknownChannel');

  const { type, data } = checked(callbackBody, call.body);
  if (!fits(exchange, type)) {
    throw new ApiError('invalid', `Callback ${type} cannot answer this interaction`);
  }
  const response = respond(hub, exchange, type, { ...call, body: data });
  const { kind, message } = response;
  exchange.originalId = message?.id;
  exchange.settle?.(response);

  const written = kind === 'acknowledge' ? undefined : message;
  if (call.query.get('with_response') !== 'true') return { ...NO_CONTENT, written };
  const interaction = {
    id: origin.id,
    type: origin.type,
    response_message_id: message?.id,
    response_message_loading: message?.loading,
    response_message_ephemeral: message?.ephemeral,
  };
  const shown = written && kind !== 'defer' ? wireMessage(hub, written) : undefined;
  return { ...json({ interaction, resource: { type, message: shown } }), written };
}

function liveExchange(hub: Hub, call: Call): Exchange {
  if (call.params.webhook_id !== BOT_ID) throw new ApiError('unknownWebhook');
  const exchange = found(call.exchange, 'badToken');
  if (exchange.state === 'expired' || hub.settings.now() - exchange.createdAt > TOKEN_LIFE) {
    throw new ApiError('badToken');
  }
  if (exchange.state !== 'answered') throw new ApiError('unknownWebhook');
  found(hub.world.channels.get(exchange.channel.id), 'unknownChannel');
  return exchange;
}

/** A token reaches its own first response and follow-ups, and no other message. */
function target(hub: Hub, call: Call): [Exchange, Message] {
  const exchange = liveExchange(hub, call);
  const id = call.params.message_id ?? exchange.originalId ?? '';
  const own = id === exchange.originalId || exchange.followUpIds.includes(id);
  return [exchange, found(own ? exchange.channel.messages.get(id) : undefined, 'unknownMessage')];
}

function followUp(hub: Hub, call: Call): RestResponse {
  const exchange = liveExchange(hub, call);
  const { channel, origin, followUpIds } = exchange;
  const draft = draftOf(call);
  const original = channel.messages.get(exchange.originalId ?? '');
  if (original?.loading) return wrote(hub, editMessage(hub, channel, original, draft));
  if (exchange.userInstalled && followUpIds.length >= USER_INSTALL_FOLLOW_UPS) {
    throw new ApiError('noMoreFollowUps');
  }
  const ephemeral = exchange.forcedEphemeral || wantsEphemeral(draft.body);
  const message = postMessage(hub, channel, draft, { origin, ephemeral });
  followUpIds.push(message.id);
  return wrote(hub, message);
}

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';

export const interactionRoutes = [
  ...routes('interaction', {
    'POST /interactions/{interaction_id}/{interaction_token}/callback': callback,
  }),
  ...routes('webhook', { [`POST ${WEBHOOK}`]: followUp }),
  ...['@original', '{message_id}'].flatMap((which) =>
    routes('webhook', {
      [`GET ${WEBHOOK}/messages/${which}`]: (hub: Hub, call: Call) =>
        json(wireMessage(hub, target(hub, call)[1])),
      [`PATCH ${WEBHOOK}/messages/${which}`]: (hub: Hub, call: Call) => {
        const [{ channel }, message] = target(hub, call);
        return wrote(hub, editMessage(hub, channel, message, draftOf(call)));
      },
      [`DELETE ${WEBHOOK}/messages/${which}`]: (hub: Hub, call: Call) => {
        const [{ channel }, message] = target(hub, call);
        deleteMessage(hub, channel, message.id);
        return NO_CONTENT;
      },
    }),
  ),
];
