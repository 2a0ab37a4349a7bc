import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  download,
  isAttachmentLink,
  MOST_ATTACHMENT_BYTES,
} from '../../src/discord/api/attachment.js';

const DISCORD = 'https://discord.com/api';
const STAND_IN = 'http://127.0.0.1:7000/api';

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const downloadFrom = (origin: string, size = 1, timeLimitMs = 60_000) =>
  download({ url: `${origin}/game.txt`, size }, `${origin}/api`, timeLimitMs);

describe('an attachment link', () => {
  it.each([
    ['https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1', DISCORD, true],
    ['https://media.discordapp.net/ephemeral-attachments/1/2/a.txt', STAND_IN, true],
    ['http://127.0.0.1:7000/attachments/1', STAND_IN, true],
    ['http://127.0.0.1:7000/attachments/1', DISCORD, false],
    ['http://127.0.0.1:7001/attachments/1', STAND_IN, false],
    ['blob:http://127.0.0.1:7000/1', STAND_IN, false],
    ['https://discord.com/api/users', DISCORD, false],
    ['http://cdn.discordapp.com/a.txt', DISCORD, false],
    ['https://cdn.discordapp.com:8443/a.txt', DISCORD, false],
    ['https://cdn.discordapp.com.example/a.txt', DISCORD, false],
    ['https://cdn.discordapp.com@other.example/a.txt', DISCORD, false],
    ['https://someone@cdn.discordapp.com/a.txt', DISCORD, false],
    ['a.txt', DISCORD, false],
  ])('%s with the API at %s is trusted: %s', (link, api, trusted) => {
    expect(isAttachmentLink(link, api)).toBe(trusted);
  });
});

describe('a download', () => {
  it('takes the limit and not a byte more, whatever size was declared', async () => {
    const sending = (size: number) => serve((_, response) => response.end(Buffer.alloc(size)));
    const fits = await downloadFrom(await sending(MOST_ATTACHMENT_BYTES));
    expect(fits.ok && fits.value.length).toBe(MOST_ATTACHMENT_BYTES);
    const over = await downloadFrom(await sending(MOST_ATTACHMENT_BYTES + 1));
    expect(over).toEqual({ ok: false, problem: 'too-large' });
  });

  it('never reaches another server, directly or by a redirect, nor asks for a large file', async () => {
    let visits = 0;
    const other = await serve((_, response) => response.end(String(++visits)));
    const home = await serve((_, response) => response.writeHead(302, { location: other }).end());
    const direct = await download({ url: other, size: 1 }, home);
    expect(direct).toEqual({ ok: false, problem: 'elsewhere' });
    expect(await downloadFrom(home)).toEqual({ ok: false, problem: 'failed' });
    const large = await downloadFrom(other, MOST_ATTACHMENT_BYTES + 1);
    expect(large).toEqual({ ok: false, problem: 'too-large' });
    expect(visits).toBe(0);
  });

  it('gives up on a stalled body and on an error page', async () => {
    const stalled = await serve((_, response) => void response.write('f5'));
    const missing = await serve((_, response) => response.writeHead(404).end('f5'));
    expect(await downloadFrom(stalled, 1, 100)).toEqual({ ok: false, problem: 'failed' });
    expect(await downloadFrom(missing)).toEqual({ ok: false, problem: 'failed' });
  });
});
