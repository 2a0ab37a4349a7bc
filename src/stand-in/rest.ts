import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../core/user-error.js';
import { ApiError, found, type Reason } from './errors.js';
import type { Strike } from './faults.js';
import type { Hub, Violation } from './hub.js';
import { createRateLimiter } from './rate-limits.js';
import { readBody } from './request-body.js';
import { drawRequestFault, inflict } from './request-faults.js';
import { applicationRoutes } from './routes/application.js';
import { channelRoutes } from './routes/channels.js';
import { interactionRoutes } from './routes/interactions.js';
import type { RestResponse, Call, Route } from './routes/route.js';
import { soundRoutes } from './routes/sound.js';
import { contentTypeOf } from './wire.js';
import type { Upload } from './world.js';

const ROUTES = [...interactionRoutes, ...channelRoutes, ...applicationRoutes, ...soundRoutes].map(
  (route) => ({
    route,
    pattern: new RegExp(`^/api/v10${route.path.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  }),
);

/** The refusals that a correct bot never earns. The rest, such as a deleted message, can befall any. */
const VIOLATIONS: Partial<Record<Reason, Violation['kind']>> = {
  invalid: 'invalid',
  emptyMessage: 'invalid',
  tooLarge: 'invalid',
  noMoreFollowUps: 'invalid',
  notAuthor: 'invalid',
  wrongChannelType: 'invalid',
  unknownRoute: 'unknown-route',
  acknowledged: 'second-response',
};

function findRoute(method: string, path: string): [Route, Call['params']] | undefined {
  for (const { route, pattern } of ROUTES) {
    const match = route.method === method && pattern.exec(path);
    if (match) return [route, match.groups ?? {}];
  }
  return undefined;
}

export function findFile(hub: Hub, channelId: string, fileId: string): Upload | undefined {
  const messages = [...(hub.world.channels.get(channelId)?.messages.values() ?? [])];
  const onMessage = messages.flatMap(({ files }) => files).find(({ id }) => id === fileId);
  return onMessage ?? hub.attachments.get(fileId);
}

function serveFile(hub: Hub, path: string, response: ServerResponse): void {
  const [, , channelId = '', fileId = ''] = path.split('/');
  const file = findFile(hub, channelId, fileId);
  if (file === undefined) response.writeHead(404).end();
  else response.writeHead(200, { 'Content-Type': contentTypeOf(file.name) }).end(file.data);
}

function send(response: ServerResponse, { status, json, headers }: RestResponse): void {
  const type = json === undefined ? {} : { 'Content-Type': 'application/json' };
  response.writeHead(status, { ...type, ...headers }).end(JSON.stringify(json));
}

export function restHandler(
  hub: Hub,
): (request: IncomingMessage, response: ServerResponse) => void {
  const limiter = hub.settings.rateLimits ? createRateLimiter() : undefined;

  function handle(route: Route, call: Call): RestResponse {
    const { checkBody } = hub.settings;
    const problems =
      call.body === undefined ? [] : checkBody?.(route.method, route.path, call.body);
    if (problems?.length) throw new ApiError('invalid', problems.join('; '));
    return route.handle(hub, call);
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET' } = request;
    const url = new URL(request.url ?? '/', hub.origin);
    const path = url.pathname.replaceAll('%40', '@');
    if (path.startsWith('/attachments/')) return serveFile(hub, path, response);

    const latency = hub.faults.drawLatency();
    const at = hub.settings.now() + latency;
    const [match, params = {}] = findRoute(method, path) ?? [];
    const name = match?.path ?? path;
    const exchange = hub.exchanges.get(params.interaction_token ?? params.webhook_token ?? '');
    let call: Call | undefined;
    let strike: Strike | undefined;
    let headers: RestResponse['headers'];
    let code: number | undefined;
    let answer: RestResponse;
    try {
      call = { ...(await readBody(request)), params, query: url.searchParams, exchange };
      // The body is read first, so that a request outlives a bot that dies after sending it.
      if (latency > 0) await sleep(latency);
      const route = found(match, 'unknownRoute');
      const token = /^Bot (.*)$/.exec(request.headers.authorization ?? '')?.[1] ?? '';
      if (route.access === 'bot' && !hub.gateway.accepts(token)) throw new ApiError('unauthorized');
      const limited = limiter?.(route, call);
      headers = limited?.headers;
      strike = limited?.refusal ? undefined : drawRequestFault(hub, route, call);
      answer =
        limited?.refusal ?? (strike && (await inflict(hub, call, strike))) ?? handle(route, call);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const kind = VIOLATIONS[error.reason];
      if (kind && !(kind === 'second-response' && exchange?.disturbed)) {
        const detail = `${method} ${name}: ${error.message}`;
        hub.report({ kind: 'violation', violation: { kind, detail } });
      }
      code = error.code;
      answer = { status: error.status, json: { code, message: error.message } };
    }

    const date = { Date: new Date(hub.settings.now()).toUTCString() };
    if (strike?.fault === 'reset') request.socket.resetAndDestroy();
    else send(response, { ...answer, headers: { ...date, ...headers, ...answer.headers } });
    const sent = { body: call?.body, files: [...(call?.uploads.values() ?? [])] };
    const outcome = { status: answer.status, code, message: answer.written, fault: strike?.fault };
    hub.report({
      kind: 'request',
      request: { at, method, path, route: name, ...sent, ...outcome },
    });
  }

  return (request, response) => {
    serve(request, response).catch((error: unknown) => {
      // A bot that is killed in mid-request is no fault of the stand-in's.
      if (!request.complete) return;
      const detail = `The stand-in itself failed: ${messageOf(error)}`;
      hub.report({ kind: 'violation', violation: { kind: 'invalid', detail } });
      if (!response.headersSent) send(response, { status: 500, json: { message: detail } });
    });
  };
}
