// Moves come seconds or minutes apart, and each would pay for a TLS handshake if idle connections
// closed after undici's default of 4 s.

import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { Agent } from 'undici';
import { MINUTE } from '../../core/time.js';

/** Cloudflare, in front of Discord, closes an idle one at 400 s, and some routers at 4 minutes. */
const kept = new Agent({ keepAliveTimeout: 3 * MINUTE });

const CONNECTION_DIED = new Set<unknown>(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);

/** A post could be carried out twice, except for an interaction's response: Discord takes only one. */
const isRepeatable = (url: string, method?: string): boolean =>
  method !== 'POST' || new URL(url).pathname.endsWith('/callback');

/**
 * A kept connection may have died unnoticed, and then nobody can tell whether a request arrived. So
 * only what is safe to repeat goes by one. The rest, and the repeat, go by the default connections.
 */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  if (isRepeatable(url, init.method)) {
    try {
      return await DefaultRestOptions.makeRequest(url, { ...init, dispatcher: kept });
    } catch (error) {
      if (!CONNECTION_DIED.has((error as NodeJS.ErrnoException).code)) throw error;
    }
  }
  return DefaultRestOptions.makeRequest(url, init);
};
