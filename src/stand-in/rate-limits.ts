import type { RestResponse, Call, Route } from './routes/route.js';

type Scope = 'user' | 'shared' | 'global';

interface Limit {
  readonly key: string;
  readonly scope: Scope;
  readonly size: number;
  readonly period: number;
}

/** Only the global limit is documented. The others are sizes that bot authors have measured. */
function limitsOn({ method, path, access }: Route, { params, exchange }: Call): Limit[] {
  if (access === 'interaction') return [];
  if (access === 'webhook') {
    const own: Limit = { key: `${params.webhook_token}`, scope: 'user', size: 5, period: 2000 };
    if (method !== 'POST') return [own];
    return [own, { key: `${exchange?.channel.id}`, scope: 'shared', size: 30, period: 60_000 }];
  }
  const global: Limit = { key: 'global', scope: 'global', size: 50, period: 1000 };
  if (params.channel_id === undefined) return [global];
  const key = `${method} ${path} ${params.channel_id}`;
  return [{ key, scope: 'user', size: 5, period: 5000 }, global];
}

export function tooManyRequests(scope: Scope, wait: number): RestResponse {
  const seconds = Math.ceil(wait) / 1000;
  const global = scope === 'global';
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'Retry-After': String(seconds),
      'X-RateLimit-Scope': scope,
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

/** Counts a call, and gives the headers for its answer, with a refusal if it is one too many. */
export type RateLimiter = (
  route: Route,
  call: Call,
) => { headers: Record<string, string>; refusal?: RestResponse };

const SWEEP_INTERVAL = 60_000;

export function createRateLimiter(): RateLimiter {
  const windows = new Map<string, { used: number; endsAt: number }>();
  let sweptAt = 0;

  return (route, call) => {
    const now = performance.now();
    if (now - sweptAt > SWEEP_INTERVAL) {
      for (const [key, { endsAt }] of windows) if (endsAt <= now) windows.delete(key);
      sweptAt = now;
    }
    const headers: Record<string, string> = {};
    for (const { key, scope, size, period } of limitsOn(route, call)) {
      const open = windows.get(key);
      const window = open && open.endsAt > now ? open : { used: 0, endsAt: now + period };
      windows.set(key, window);
      window.used++;
      const wait = window.endsAt - now;
      if (scope === 'user') {
        headers['X-RateLimit-Limit'] = String(size);
        headers['X-RateLimit-Remaining'] = String(Math.max(0, size - window.used));
        headers['X-RateLimit-Reset'] = ((Date.now() + wait) / 1000).toFixed(3);
        headers['X-RateLimit-Reset-After'] = (wait / 1000).toFixed(3);
        headers['X-RateLimit-Bucket'] =
          route.access === 'webhook' ? 'webhook' : btoa(route.method + route.path);
      }
      if (window.used > size) return { headers, refusal: tooManyRequests(scope, wait) };
    }
    return { headers };
  };
}
