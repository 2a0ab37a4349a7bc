import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { createFaults } from '../../src/stand-in/faults.js';
import { logIn, setUp } from './toy-bot.js';

describe('the gateway', () => {
  it('refuses a wrong token and a privileged intent', async () => {
    const { discord } = await setUp();
    await expect(logIn({ ...discord, token: 'wrong' })).rejects.toThrow('invalid token');
    const intents = [GatewayIntentBits.MessageContent];
    await expect(logIn(discord, { intents })).rejects.toThrow('disallowed intents');
  });

  it('closes with 4004 and answers 401 once the token is revoked', async () => {
    const { discord, client } = await setUp();
    discord.revokeToken();
    expect((await once(client, 'shardDisconnect'))[0].code).toBe(4004);
    await expect(client.rest.get('/users/@me')).rejects.toMatchObject({ status: 401 });
  });

  it('replays on resuming what the bot missed', async () => {
    const { discord, client, reply } = await setUp();
    const resumed = once(client, 'shardResume');
    discord.dropGateway();
    expect((await reply('Missed nothing')).turn.text).toBe('Missed nothing');
    await resumed;
  });

  it('serves a restarted bot', async () => {
    const { discord, channel, client, ann } = await setUp();
    await client.destroy();
    await discord.until(() => discord.connectedShards().length === 0);
    const again = await logIn(discord);
    again.on('interactionCreate', (interaction) => void interaction.reply('Back'));
    await discord.ready();
    expect((await ann.in(channel).type('/toy ping')).text).toBe('Back');
  });

  it('routes each server to its shard, and DMs to the first', async () => {
    const { discord, client, ann } = await setUp({ shards: 2 }, { shards: [0], shardCount: 2 });
    const far = discord.server('Far');
    const other = await logIn(discord, { shards: [1], shardCount: 2 });
    client.on('interactionCreate', (interaction) => void interaction.reply('0'));
    other.on('interactionCreate', (interaction) => void interaction.reply('1'));
    const turns = [discord.channel(), far.channel(), ann.dm()].map((channel) =>
      ann.in(channel).type('/toy ping'),
    );
    expect((await Promise.all(turns)).map(({ text }) => text)).toEqual(['0', '1', '0']);
    expect([far.shard, ...other.guilds.cache.keys()]).toEqual([1, far.id]);
  });

  it('tells an outage from a removal', async () => {
    const { discord, client } = await setUp();
    const server = discord.server();
    for (const [presence, event] of [
      ['outage', 'guildUnavailable'],
      ['present', 'guildAvailable'],
      ['absent', 'guildDelete'],
      ['present', 'guildCreate'],
    ]) {
      server.setBot(presence);
      expect((await once(client, event))[0].id).toBe(server.id);
    }
  });
});

describe('faults', () => {
  it.each([
    ['rate-limit-user', [429, 200]],
    ['rate-limit-shared', [429, 200]],
    ['rate-limit-global', [429, 200]],
    ['server-error', [502, 200]],
    ['slow', [200]],
    ['reset', [200, 200]],
  ])('lets discord.js get an edit through %s', async (fault, statuses) => {
    const { discord, reply } = await setUp();
    const { interaction, turn } = await reply('Hi');
    discord.faults.once(fault, { delay: 20 });
    await interaction.editReply('Edited');
    const edits = discord.requests.filter(({ method }) => method === 'PATCH');
    expect(edits.map(({ status }) => status)).toEqual(statuses);
    expect([edits[0].fault, turn.current().content]).toEqual([fault, 'Edited']);
  });

  it.each([
    ['expired-token', 50027],
    ['deleted-message', 10008],
    ['deleted-channel', 10003],
  ])('fails an edit with %s', async (fault, code) => {
    const { discord, reply } = await setUp();
    const { interaction } = await reply('Hi');
    discord.faults.once(fault);
    await expect(interaction.editReply('Edited')).rejects.toMatchObject({ code });
    expect(discord.violations).toEqual([]);
  });

  it('takes permissions away', async () => {
    const { discord, channel, client } = await setUp();
    discord.faults.once('lost-permissions');
    await expect(client.rest.get(`/channels/${channel.id}`)).rejects.toMatchObject({ code: 50001 });
  });

  it('accepts a first response and then resets, without blaming the bot', async () => {
    const { discord, receive } = await setUp();
    const { interaction, turn } = await receive();
    discord.faults.once('reset');
    await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 40060 });
    expect([(await turn).text, discord.violations]).toEqual(['Hi', []]);
  });

  it('repeats a delivery, and drops the gateway under one', async () => {
    const { discord, client, reply } = await setUp();
    const seen = [];
    client.on('interactionCreate', ({ id }) => seen.push(id));
    discord.faults.once('repeated-delivery');
    const first = (await reply('Hi')).interaction.id;
    await expect.poll(() => seen).toEqual([first, first]);
    discord.faults.once('gateway-drop');
    await Promise.all([once(client, 'shardResume'), reply('Hi')]);
    expect(discord.faults.counts).toEqual({ 'repeated-delivery': 1, 'gateway-drop': 1 });
  });

  it('lets requests take effect out of order under latency', async () => {
    const { discord, client, channel } = await setUp({ rateLimits: false });
    const headers = { Authorization: `Bot ${client.token}`, 'Content-Type': 'application/json' };
    const url = `${discord.apiUrl}/v10/channels/${channel.id}/messages`;
    const sent = Array.from({ length: 20 }, (_, n) => String(n));
    discord.faults.setLatency({ min: 50, max: 250 });
    const sentAt = Date.now();
    await Promise.all(
      sent.map((content) =>
        fetch(url, { method: 'POST', headers, body: JSON.stringify({ content }) }),
      ),
    );
    const landed = channel.messages();
    expect(landed).toHaveLength(20);
    expect(landed.map(({ content }) => content)).not.toEqual(sent);
    expect(landed[0].createdAt - sentAt).toBeGreaterThanOrEqual(50);
  });

  it('draws latencies from a seed, over the whole range and no further', () => {
    const faults = createFaults();
    const draws = (latency) => {
      faults.setLatency(latency);
      return Array.from({ length: 100 }, () => faults.drawLatency());
    };
    const range = { min: 3, max: 5 };
    expect(new Set(draws(range))).toEqual(new Set([3, 4, 5]));
    expect(draws(range)).toEqual(draws(range));
    expect(draws({ ...range, seed: 2 })).not.toEqual(draws(range));
    expect(new Set(draws(null))).toEqual(new Set([0]));
    expect(() => draws({ min: 5, max: 3 })).toThrow('cannot be from 5 to 3 ms');
  });

  it('repeats a seeded plan, keeps to its rates, and stops', () => {
    const faults = createFaults();
    const draws = () =>
      Array.from({ length: 1000 }, () => faults.draw(['slow', 'reset'], { method: '', route: '' }));
    const plan = { seed: 7, rates: { slow: 0.2 } };
    faults.start(plan);
    const first = draws();
    expect(faults.counts).toEqual({ slow: expect.closeTo(200, -2) });
    faults.start(plan);
    expect(draws()).toEqual(first);
    faults.stop();
    expect(draws().filter(Boolean)).toEqual([]);
  });
});
