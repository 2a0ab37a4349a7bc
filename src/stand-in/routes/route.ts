import type { Exchange, Hub } from '../hub.js';
import type { Draft } from '../messages.js';
import type { RequestBody } from '../request-body.js';
import { checked } from '../rules/check.js';
import { messageBody } from '../rules/message.js';
import { wireMessage } from '../wire.js';
import type { Message } from '../world.js';

export interface Call extends RequestBody {
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: URLSearchParams;
  /** The interaction whose token is in the path. */
  readonly exchange: Exchange | undefined;
}

export interface RestResponse {
  readonly status: number;
  readonly json?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
  readonly written?: Message | undefined;
}

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Spelt as in Discord's OpenAPI file. */
  readonly path: string;
  /** Which token opens it. */
  readonly access: 'bot' | 'interaction' | 'webhook';
  readonly handle: (hub: Hub, call: Call) => RestResponse;
}

/** Builds a table of routes from keys such as `GET /users/@me`. */
export function routes(
  access: Route['access'],
  table: Record<`${Route['method']} /${string}`, Route['handle']>,
): Route[] {
  return Object.entries(table).map(([key, handle]) => {
    const [method, path] = key.split(' ') as [Route['method'], string];
    return { method, path, access, handle };
  });
}

export const NO_CONTENT: RestResponse = { status: 204 };

export const json = (value: unknown): RestResponse => ({ status: 200, json: value });

export function wrote(hub: Hub, message: Message): RestResponse {
  return { ...json(wireMessage(hub, message)), written: message };
}

export function draftOf({ body, uploads }: RequestBody): Draft {
  return { body: checked(messageBody, body ?? {}), uploads };
}
