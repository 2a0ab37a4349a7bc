import { once } from 'node:events';
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { BOT_PERMISSIONS } from '../../src/stand-in/index.js';
import { openApiCheck } from '../support/openapi.js';
import { picture, setUp } from './toy-bot.js';

describe('channel routes', () => {
  it.each([
    ['ViewChannel', 50001],
    ['SendMessages', 50013],
    ['EmbedLinks', 50013],
    ['AttachFiles', 50013],
  ])('needs %s to post a board, which a reply does not', async (permission, code) => {
    const { channel, client, reply } = await setUp();
    const board = { embeds: [{ title: 'Board' }], files: [picture('a.png')] };
    const target = client.channels.cache.get(channel.id);
    await target.send(board);
    channel.setBotPermissions(BOT_PERMISSIONS & ~Can[permission]);
    await expect(target.send(board)).rejects.toMatchObject({ code });
    expect((await reply(board)).turn.kind).toBe('reply');
    expect(target.permissionsFor(client.user).has(permission)).toBe(false);
  });

  it('tells of a deleted message and a deleted channel', async () => {
    const { channel, client, reply } = await setUp();
    const { interaction, turn } = await reply('Hi');
    channel.deleteMessage(turn.message);
    await expect(interaction.editReply('Gone')).rejects.toMatchObject({ code: 10008 });
    channel.delete();
    expect((await once(client, 'channelDelete'))[0].id).toBe(channel.id);
    await expect(interaction.followUp('Gone')).rejects.toMatchObject({ code: 10003 });
  });

  it('posts once for a repeated nonce, even if that message is deleted', async () => {
    const { channel, client } = await setUp();
    const body = { content: 'Once', nonce: 'n', enforceNonce: true };
    await client.channels.cache.get(channel.id).send(body);
    await client.channels.cache.get(channel.id).send(body);
    expect(channel.messages()).toHaveLength(1);

    channel.deleteMessage(channel.messages()[0]);
    await expect(client.channels.cache.get(channel.id).send(body)).rejects.toMatchObject({
      code: 10008,
    });
  });

  it('starts threads, and refuses the archived and the locked', async () => {
    const { channel, client, ann } = await setUp({ checkBody: openApiCheck() });
    const parent = client.channels.cache.get(channel.id);
    const starter = await parent.send('Start');
    const made = await starter.startThread({ name: 'From a message' });
    await parent.threads.create({ name: 'Alone' });
    const [thread, alone] = channel.threads();
    expect([thread.id, alone.name]).toEqual([starter.id, 'Alone']);

    const message = await made.send('Inside');
    thread.setThreadState({ archived: true });
    await expect(message.edit('No')).rejects.toMatchObject({ code: 50083 });
    await expect(ann.in(thread).type('/toy ping')).rejects.toThrow('archived');
    await made.send('Posting revives it');
    await message.edit('Yes');
    thread.setThreadState({ archived: true, locked: true });
    await expect(made.send('No')).rejects.toMatchObject({ code: 160005 });
    alone.delete();
    expect((await once(client, 'threadDelete'))[0].id).toBe(alone.id);
  });
});

describe('rate limits', () => {
  it('counts down in the headers, then answers 429 with a wait', async () => {
    const { discord, reply } = await setUp();
    const { token } = (await reply('Hi')).interaction;
    const url = `${discord.apiUrl}/v10/webhooks/${discord.botId}/${token}/messages/@original`;
    const answers = await Promise.all(Array.from({ length: 12 }, () => fetch(url)));
    const left = answers
      .filter(({ ok }) => ok)
      .map((it) => it.headers.get('x-ratelimit-remaining'));
    expect(new Set(left)).toEqual(new Set(['4', '3', '2', '1', '0']));
    const refused = answers.find(({ status }) => status === 429);
    expect(refused.headers.get('x-ratelimit-scope')).toBe('user');
    expect(Number(refused.headers.get('retry-after'))).toBe((await refused.json()).retry_after);
  });

  it('gives headers that keep discord.js clear of a 429', async () => {
    const { discord, reply } = await setUp();
    const { interaction } = await reply('Hi');
    for (let count = 0; count < 7; count++) await interaction.editReply(`Edit ${count}`);
    expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
  });

  it('limits bot-token routes as a whole', async () => {
    const { discord } = await setUp();
    const headers = { Authorization: `Bot ${discord.token}` };
    const ask = () => fetch(`${discord.apiUrl}/v10/users/@me`, { headers });
    const answers = await Promise.all(Array.from({ length: 300 }, ask));
    const refused = answers.find(({ status }) => status === 429);
    expect(await refused.json()).toMatchObject({ global: true });
  });
});

it('keeps no history when lean', async () => {
  const { discord, channel, reply } = await setUp({ lean: true });
  for (let count = 0; count < 10; count++) await reply({ files: [picture('a.png')] });
  expect(discord.requests).toEqual([]);
  expect(channel.messages().map(({ files }) => files[0].data.length)).toEqual(Array(8).fill(0));
});
