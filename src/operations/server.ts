import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import type { Log } from '../core/log.js';
import { messageOf, UserError } from '../core/user-error.js';
import type { Pulse } from '../match/presence.js';
import { createMetrics, type Watched } from './metrics.js';

export interface Probes extends Watched {
  readonly pulse: Pulse;
  readonly log: Log;
}

interface Page {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const plain = (status: number, text: string): Page => ({
  status,
  type: 'text/plain',
  body: `${text}\n`,
});

async function health({ pulse, store }: Probes): Promise<Page> {
  const [pulsed, pinged] = await Promise.allSettled([pulse(), store.ping()]);
  const gateway = pulsed.status === 'fulfilled' && pulsed.value !== null;
  const database = pinged.status === 'fulfilled';
  const ok = gateway && database;
  const body = `${JSON.stringify({ ok, gateway, database })}\n`;
  return { status: ok ? 200 : 503, type: 'application/json', body };
}

async function pageFor(
  { method, url = '' }: IncomingMessage,
  probes: Probes,
  registry: Registry,
): Promise<Page> {
  if (method !== 'GET' && method !== 'HEAD') return plain(405, 'Only GET and HEAD are served.');
  switch (url.split('?', 1)[0]) {
    case '/healthz':
      return health(probes);
    case '/metrics':
      return { status: 200, type: registry.contentType, body: await registry.metrics() };
    default:
      return plain(404, 'Try /healthz or /metrics.');
  }
}

/** Serves /healthz and /metrics, and gives the function that stops that. */
export async function serveProbes(port: number, host: string, probes: Probes): Promise<() => void> {
  const registry = createMetrics(probes);
  const server = createServer((request, response) => {
    void pageFor(request, probes, registry)
      .catch((error: unknown) => {
        probes.log.error({ error }, 'A probe failed');
        return plain(500, 'See the log.');
      })
      .then(({ status, type, body }) => {
        response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
      });
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(`Cannot listen on HTTP_HOST and HTTP_PORT: ${messageOf(error)}`);
  }
  // Event-loop lag, memory and CPU. Only now, because their timers run for the life of the process.
  collectDefaultMetrics({ register: registry });
  return () => server.close().closeAllConnections();
}
