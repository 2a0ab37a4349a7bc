import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { packageFile } from '../core/package.js';
import type { RunningHub } from '../stand-in/hub-server.js';
import { readBytes } from '../stand-in/request-body.js';
import { findFile } from '../stand-in/rest.js';
import { contentTypeOf } from '../stand-in/wire.js';
import type { Upload } from '../stand-in/world.js';
import { createPerformer } from './actions.js';
import { seatAt } from './community.js';
import { type Outcome, requestSchema } from './protocol.js';

/** Discord's 10 MB file in base64, and a little more. */
const MAX_BODY_BYTES = 14 * 2 ** 20;

const PAGE_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.woff2': 'font/woff2',
};

const SECURITY_HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'self'; img-src 'self' data:; media-src data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  ],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
]);

/** Another Host is a rebound DNS name, and another Origin is a different site's script. */
export function isOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const ownHost = host === `127.0.0.1${port}` || host === `localhost${port}`;
  return ownHost && (origin === undefined || origin === `http://${host}`);
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function answer(response: ServerResponse, status: number, outcome: Outcome): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(outcome));
}

export function siteHandler(
  { hub, watch }: RunningHub,
  avatar: Buffer,
): (request: IncomingMessage, response: ServerResponse) => void {
  const folder = packageFile('dist/src/playground/page');
  const page = new Map<string, Buffer>(
    readdirSync(folder).map((it) => [`/${it}`, readFileSync(join(folder, it))]),
  );
  page.set('/avatar.png', avatar);
  const perform = createPerformer();

  // An edit can replace a picture before the browser has asked for it.
  const recent = new LRUCache<string, Upload>({ max: 50 });
  watch((change) => {
    if (change.kind !== 'message' && change.kind !== 'message-deleted') return;
    const old = change.kind === 'message' ? change.before : change.message;
    for (const file of old?.files ?? []) recent.set(file.id, file);
  });

  async function act(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.headers['content-type'] !== 'application/json') {
      return answer(response, 415, { problem: 'The body must be JSON.' });
    }
    const bytes = await readBytes(request, MAX_BODY_BYTES);
    if (!bytes) return answer(response, 413, { problem: 'A file can be 10 MB at most.' });
    const { data } = requestSchema.safeParse(parseJson(bytes));
    if (!data) return answer(response, 400, { problem: 'That is too long, or not understood.' });
    answer(response, 200, await perform(seatAt(hub, data.place), data.action));
  }

  function serve(path: string, response: ServerResponse): void {
    const [, channelId = '', id = ''] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
    const file = recent.get(id) ?? findFile(hub, channelId, id);
    const data = file?.data ?? page.get(path);
    if (data === undefined) return answer(response, 404, { problem: 'There is no such page.' });
    const headers = file
      ? { 'Content-Type': contentTypeOf(file.name), 'Cache-Control': 'max-age=86400, immutable' }
      : { 'Content-Type': PAGE_TYPES[extname(path)] ?? contentTypeOf(path) };
    response.writeHead(200, headers).end(data);
  }

  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    response.setHeaders(SECURITY_HEADERS);
    if (!isOwnPage(request)) {
      answer(response, 403, { problem: 'The playground answers only its own page, on loopback.' });
    } else if (request.method === 'POST' && path === '/act') {
      act(request, response).catch((error: unknown) => {
        if (request.complete) console.error(error);
        answer(response, 500, { problem: 'The playground failed. Its terminal says why.' });
      });
    } else {
      serve(path === '/' ? '/index.html' : path, response);
    }
  };
}
