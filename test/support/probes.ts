import { expect } from 'vitest';
import { freePort } from './postgres.js';

/** Waits for `read` to give what is expected. The limit only catches a hang. */
export const eventually = <Value>(read: () => Value) =>
  expect.poll(read, { timeout: 60_000, interval: 25 });

/** A port for a bot's HTTP_PORT, and readers of what is served there. */
export async function probes() {
  const port = await freePort();
  const get = (path: string, init?: RequestInit) => fetch(`http://127.0.0.1:${port}${path}`, init);
  return {
    HTTP_PORT: String(port),
    get,
    health: async () => {
      const response = await get('/healthz');
      return { status: response.status, ...((await response.json()) as object) };
    },
    metric: async (name: string) => {
      const lines = (await (await get('/metrics')).text()).split('\n');
      const line = lines.find((it) => it.startsWith(`${name} `));
      return line === undefined ? undefined : Number(line.slice(name.length));
    },
  };
}
