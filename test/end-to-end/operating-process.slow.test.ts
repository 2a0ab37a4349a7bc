import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { eventually, probes } from '../support/probes.js';
import { launch, launchBot } from '../support/process.js';
import { scratchFolder, strictStandIn, takeOver } from '../support/table.js';

const settingsFor = (discord: { token: string; apiUrl: string }) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
});

const JSON_TYPE = { 'content-type': 'application/json' };
const REJECTED = { code: 1, stderr: expect.stringMatching(/^Discord rejected DISCORD_TOKEN/m) };

test('with no command and no token, it says how to get one and runs the playground', async () => {
  const program = launch({ args: [] });
  const page = await fetch(await program.prints(/http:\S+(?=\n)/));
  expect(page.status).toBe(200);
  expect(program.output.stderr).toContain('DISCORD_TOKEN is not set');
});

test('a mistyped command is an error, and starts nothing', async () => {
  expect(await launch({ args: ['strat'] }).exited).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining("unknown command 'strat'"),
  });
});

test('SIGTERM settles the board in hand before it exits', async () => {
  const discord = await strictStandIn();
  const bot = await launchBot(discord, { args: [] });
  const ann = discord.member('ann').in(discord.channel());
  const bob = discord.member('bob').in(discord.channel());
  await bob.tap((await ann.type('/othello start @bob colour:black')).message, 'Accept');

  const turn = await ann.type('/othello move d3');
  const { code, stderr } = await bot.kill('SIGTERM');
  expect(code).toBe(0);
  expect(stderr).not.toContain('unfinished');

  // A board that had not settled would be repaired by the first sweep of the next start.
  const writes = discord.writesTo(turn.message).length;
  const next = await takeOver(discord, join(bot.folder, 'data/pinflip.db'));
  await next.stop();
  expect(writes).toBeGreaterThan(1);
  expect(discord.writesTo(turn.message)).toHaveLength(writes);
  expect(labelsOf(turn.current())).toContain('c3');
});

test('SIGTERM does not wait for a request that Discord holds back', async () => {
  const discord = await strictStandIn();
  const bot = await launchBot(discord);
  const isEdit = ({ method }: { method: string }) => method === 'PATCH';
  discord.faults.once('slow', { when: isEdit, delay: 600_000 });
  await discord.member('ann').in(discord.channel()).type('/othello move d3');
  await eventually(() => discord.faults.counts.slow).toBe(1);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
});

test.each(['GET', 'PUT'])('SIGTERM ends a start that is stuck on a %s', async (stuck) => {
  const discord = await strictStandIn();
  discord.faults.once('slow', { when: ({ method }) => method === stuck, delay: 600_000 });
  const { HTTP_PORT, health } = await probes();
  const bot = launch({ environment: { ...settingsFor(discord), HTTP_PORT } });
  await eventually(() => discord.faults.counts.slow).toBe(1);
  expect(await health()).toMatchObject({ gateway: stuck === 'PUT', database: true });
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stdout: '', stderr: '' });
});

test('a token revoked at the gateway ends the process, and is refused at the next start', async () => {
  const discord = await strictStandIn();
  const bot = await launchBot(discord);
  discord.revokeToken();
  const ended = await bot.exited;
  expect(ended).toMatchObject(REJECTED);
  expect(ended.stderr).not.toContain(discord.token);
  expect(await launch({ environment: settingsFor(discord) }).exited).toMatchObject(REJECTED);
});

test('a 401 ends the process, though the gateway stays open', async () => {
  const discord = await strictStandIn();
  let isRevoked = false;
  const proxy = createServer((asked, answer) => {
    const { method, headers, url = '' } = asked;
    if (isRevoked && headers.authorization)
      return void answer.writeHead(401, JSON_TYPE).end('{"code":0,"message":"401: Unauthorized"}');
    const onward = request(new URL(url, discord.apiUrl), { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    return void asked.pipe(onward.on('error', () => answer.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const DISCORD_API_URL = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/api`;
  const bot = await launchBot(discord, { environment: { DISCORD_API_URL } });

  isRevoked = true;
  // With the interaction's token dead, the next frame goes by the channel and the bot's own token.
  discord.faults.once('expired-token');
  await discord.member('ann').in(discord.channel()).type('/othello move d3');
  expect(await bot.exited).toMatchObject(REJECTED);
});

test('a second bot on one SQLite file is refused by any path, until the first is killed', async () => {
  const discord = await strictStandIn();
  const first = await launchBot(discord);
  const ann = discord.member('ann').in(discord.channel());
  await ann.type('/mastermind start pegs:6 colours:10');
  await ann.type('/mastermind guess rrggbb');

  const folder = scratchFolder();
  mkdirSync(join(folder, 'links'));
  symlinkSync(join(first.folder, 'data/pinflip.db'), join(folder, 'links/other.db'));
  const environment = { ...settingsFor(discord), DATABASE_URL: './links/../links/other.db' };
  expect(await launch({ folder, environment }).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('another Pinflip is already using'),
  });

  await first.kill('SIGKILL');
  await eventually(() => discord.connectedShards()).toEqual([]);
  await takeOver(discord, join(folder, 'links/other.db'));
  expect(textOf((await ann.type('/mastermind board')).message)).toContain('`rrggbb`');
});
