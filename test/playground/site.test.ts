import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { UserError } from '../../src/core/user-error.js';
import { loadWorld } from '../../src/playground/community.js';
import { hostPlayground, scratchFolder } from './toy-guest.js';

const chat = (line) =>
  JSON.stringify({ place: { member: '', channel: '' }, action: { kind: 'send', line } });

async function post(url, body, headers = {}) {
  const options = { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers } };
  const [response] = await once(request(`${url}/act`, options).end(body), 'response');
  return response.resume().statusCode;
}

describe("the playground's server", () => {
  it('answers its own page and no other', async () => {
    const { url, port } = await hostPlayground();
    expect(url).toBe(`http://127.0.0.1:${port}`);
    expect(await post(url, chat('Hi'), { Origin: url })).toBe(200);
    expect(await post(url, chat('Hi'), { Host: `localhost:${port}` })).toBe(200);
    expect(await post(url, chat('Hi'), { Origin: 'http://other.test' })).toBe(403);
    expect(await post(url, chat('Hi'), { Origin: 'null' })).toBe(403);
    expect(await post(url, chat('Hi'), { Host: `other.test:${port}` })).toBe(403);
    const socket = new WebSocket(`ws://127.0.0.1:${port}/live`, { origin: 'http://other.test' });
    await expect(once(socket, 'open')).rejects.toThrow('401');
  });

  it('refuses a body that is too big or not understood, and carries on', async () => {
    const { url } = await hostPlayground();
    expect(await post(url, Buffer.alloc(15 * 2 ** 20))).toBe(413);
    expect(await post(url, '{')).toBe(400);
    expect(await post(url, chat('x'.repeat(5000)))).toBe(400);
    expect(await post(url, chat('Hi'), { 'Content-Type': 'text/plain' })).toBe(415);
    expect((await fetch(`${url}/package.json`)).status).toBe(404);
    expect((await fetch(url)).status).toBe(200);
  });

  it('keeps the last 100 messages, and any older one with controls', async () => {
    const { url, folder, stop } = await hostPlayground();
    for (const line of ['/steps', ...Array(101).keys()]) await post(url, chat(String(line)));
    await stop();
    const [general] = loadWorld(join(folder, 'channels.bin'), 'Toy').channels.values();
    const kept = [...general.messages.values()].map(({ content }) => content);
    expect([kept.length, ...kept.slice(0, 2)]).toEqual([101, 'Steps', '1']);
  });

  it('says when the chosen port is busy', async () => {
    const { port } = await hostPlayground();
    await expect(hostPlayground({ port })).rejects.toThrow(`Port ${port} is in use`);
  });

  it('takes another port when the default is busy', async () => {
    const first = await hostPlayground({ port: undefined });
    const second = await hostPlayground({ port: undefined });
    expect(second.port).not.toBe(first.port);
    expect((await fetch(second.url)).status).toBe(200);
  });

  it('refuses damaged channels, and leaves the file as it is', async () => {
    const folder = scratchFolder();
    const file = join(folder, 'channels.bin');
    writeFileSync(file, 'damaged');
    await expect(hostPlayground({ folder })).rejects.toThrow(UserError);
    expect(readFileSync(file, 'utf8')).toBe('damaged');
  });
});
