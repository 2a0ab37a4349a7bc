import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/config.js';
import { createChannelRest } from '../../src/discord/api/client.js';
import { strictStandIn } from '../support/table.js';

const EDIT = Routes.channelMessage('1', '2');

/** A server that numbers its connections, and a client with none of the library's own retries. */
async function connect() {
  const sockets: Socket[] = [];
  const dead = new Map<Socket, 'destroy' | 'resetAndDestroy'>();
  const heard: string[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, ({ method, socket }, response) => {
    heard.push(`${method} on ${sockets.indexOf(socket)}`);
    const ending = dead.get(socket);
    if (ending) socket[ending]();
    else response.writeHead(204).end();
  }).listen(0, '127.0.0.1');
  server.on('connection', (socket) => sockets.push(socket));
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
  const config = readConfig({ DISCORD_TOKEN: 'a.b.c', DISCORD_API_URL: url });
  const rest = createChannelRest(config, { retries: 0 });
  return {
    heard,
    send: async (method: 'patch' | 'post', route: `/${string}`) => {
      await rest[method](route, { body: {} });
      await nextTurn();
    },
    /** The client learns of it only from its next request. */
    killConnections: (ending: 'destroy' | 'resetAndDestroy') =>
      sockets.forEach((socket) => dead.set(socket, ending)),
  };
}

test('a connection is kept through a long think, and closed in the end', async () => {
  const { heard, send } = await connect();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const seconds of [20, 170, 190, 0]) {
    await send('patch', EDIT);
    await vi.advanceTimersByTimeAsync(seconds * 1000);
  }
  expect(heard).toEqual(['PATCH on 0', 'PATCH on 0', 'PATCH on 0', 'PATCH on 1']);
});

test.each([
  ['patch', EDIT, 'destroy'],
  ['patch', EDIT, 'resetAndDestroy'],
  ['post', Routes.interactionCallback('1', 'token'), 'destroy'],
] as const)('%s %s is repeated when a kept connection meets %s', async (method, route, ending) => {
  const { heard, send, killConnections } = await connect();
  await send('patch', EDIT);
  killConnections(ending);
  await send(method, route);
  expect(heard.slice(1)).toEqual([0, 1].map((socket) => `${method.toUpperCase()} on ${socket}`));
});

test('a follow-up takes no kept connection, and is not repeated when its own closes', async () => {
  const { heard, send, killConnections } = await connect();
  const followUp = Routes.webhook('1', 'token');
  await send('patch', EDIT);
  killConnections('destroy');
  await send('post', followUp);
  killConnections('destroy');
  await expect(send('post', followUp)).rejects.toThrow('other side closed');
  expect(heard).toEqual(['PATCH on 0', 'POST on 1', 'POST on 1']);
});

test('the stand-in does not tell a client how long to keep a connection', async () => {
  const { headers } = await fetch(`${(await strictStandIn()).apiUrl}/v10/gateway/bot`, {
    headers: { authorization: 'Bot none' },
  });
  expect([headers.get('connection'), headers.get('keep-alive')]).toEqual(['keep-alive', null]);
});
