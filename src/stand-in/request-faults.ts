import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './errors.js';
import { type Fault, REQUEST_FAULTS, type Strike } from './faults.js';
import type { Hub } from './hub.js';
import { deleteMessage } from './messages.js';
import { deleteChannel, setBotPermissions } from './places.js';
import { tooManyRequests } from './rate-limits.js';
import type { RestResponse, Call, Route } from './routes/route.js';
import type { Channel } from './world.js';

function channelOf(hub: Hub, { params, exchange }: Call): Channel | undefined {
  return hub.world.channels.get(params.channel_id ?? exchange?.channel.id ?? '');
}

export function drawRequestFault(hub: Hub, route: Route, call: Call): Strike | undefined {
  const inServer = channelOf(hub, call)?.serverId !== undefined;
  const possible: Partial<Record<Fault, boolean>> = {
    'expired-token': route.access === 'webhook',
    'deleted-message': route.method === 'PATCH' && route.path.includes('/messages/'),
    'deleted-channel': inServer,
    'lost-permissions': inServer,
  };
  const faults = REQUEST_FAULTS.filter((fault) => possible[fault] ?? true);
  return hub.faults.draw(faults, { method: route.method, route: route.path });
}

/** Does the harm that comes before a request is handled. An answer takes the request's place. */
export async function inflict(
  hub: Hub,
  call: Call,
  strike: Strike,
): Promise<RestResponse | undefined> {
  const { exchange, params } = call;
  const channel = channelOf(hub, call);
  if (exchange) exchange.disturbed = true;
  switch (strike.fault) {
    case 'rate-limit-user':
      return tooManyRequests('user', strike.delay);
    case 'rate-limit-shared':
      return tooManyRequests('shared', strike.delay);
    case 'rate-limit-global':
      return tooManyRequests('global', strike.delay);
    case 'server-error':
      throw new ApiError('serverError');
    case 'slow':
      await sleep(strike.delay);
      break;
    case 'expired-token':
      if (exchange?.state === 'answered') exchange.state = 'expired';
      break;
    case 'deleted-message':
      if (channel) deleteMessage(hub, channel, params.message_id ?? exchange?.originalId ?? '');
      break;
    case 'deleted-channel':
      if (channel) deleteChannel(hub, channel);
      break;
    case 'lost-permissions':
      if (channel) setBotPermissions(hub, channel, 0n);
      break;
    default:
  }
  return undefined;
}
