import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { REST, Routes, type RequestData } from 'discord.js';
import { packed } from '../src/discord/api/multipart.js';
import { toRequest } from '../src/discord/messages/message.js';
import { stillScene } from '../src/games/othello/animation.js';
import { drawBoard } from '../src/games/othello/picture.js';
import { START } from '../src/games/othello/rules.js';

const ROUNDS = 12;
const WARM_UP_ROUNDS = 2;
const EDITS_IN_A_ROUND = 100;
/** As in play, where edits do not come back to back. */
const PAUSE_MS = 5;

const WRITERS = { library: (request: RequestData) => request, ours: packed };

async function measure(api: string): Promise<void> {
  const rest = new REST({ api, globalRequestsPerSecond: Infinity });
  const picture = { data: drawBoard(stillScene(START, null)), format: 'png', alt: '' } as const;
  const totals = new Map<string, number>();
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
    for (const [name, write] of Object.entries(WRITERS)) {
      const before = process.cpuUsage();
      for (let edits = 0; edits < EDITS_IN_A_ROUND; edits += 1) {
        const request = { ...write(toRequest({ picture })), auth: false };
        await rest.patch(Routes.webhookMessage('1', 'token'), request);
        await sleep(PAUSE_MS);
      }
      const { user, system } = process.cpuUsage(before);
      if (round >= 0) totals.set(name, (totals.get(name) ?? 0) + (user + system) / 1000);
    }
  }
  for (const [name, ms] of totals) {
    console.log(`${name}: ${(ms / ROUNDS / EDITS_IN_A_ROUND).toFixed(2)} ms of CPU an edit`);
  }
}

/** The edits are sent from a second process, so that receiving them is not counted. */
async function serve(): Promise<void> {
  const server = createServer((request, response) => {
    request
      .resume()
      .on('end', () => response.setHeader('Content-Type', 'application/json').end('{}'));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await once(fork(fileURLToPath(import.meta.url), [api]), 'exit');
  server.close();
}

export const uploadsBench = new Command('uploads')
  .description("an edit with a picture, by our multipart writer and by the library's")
  .action(serve);

if (process.argv[1] === fileURLToPath(import.meta.url)) await measure(process.argv[2] ?? '');
