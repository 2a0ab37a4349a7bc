import { describe, expect, it } from 'vitest';
import { openApiCheck } from '../support/openapi.js';
import { lacksReferenceData } from '../support/requirements.js';
import { button, COMMANDS, option, row, setUp } from './toy-bot.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const select = (values) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: value, value })),
});
const command = (more) => [{ name: 'toy', description: 'A toy', ...more }];

describe('message rules', () => {
  it.each([
    ['nothing', {}, 'empty message'],
    ['long content', { content: 'x'.repeat(2001) }, 'content'],
    ['a misspelt key', { content: 'x', embed: {} }, '"embed"'],
    ['six rows', { components: many(6, (id) => row(button(id))) }, '<=5'],
    ['six buttons in a row', { components: [row(...many(6, button))] }, '<=5'],
    ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 'Repeated'],
    ['a long custom id', { components: [row(button('x'.repeat(101)))] }, 'custom_id'],
    ['a bare button', { components: [row(button('a', { label: undefined }))] }, 'needs a label'],
    ['a false emoji', { components: [row(button('a', { emoji: { name: '●' } }))] }, 'emoji'],
    ['a select beside a button', { components: [row(button('a'), select(['b']))] }, 'to itself'],
    ['26 options', { components: [row(select(many(26, String)))] }, '<=25'],
    ['a repeated option', { components: [row(select(['a', 'a']))] }, 'Repeated option'],
    ['Components V2', { components: [{ type: 10, content: 'x' }] }, 'V2'],
    [
      '6,001 characters',
      { embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(2001) }] },
      '6000',
    ],
    ['a missing picture', { embeds: [{ image: { url: 'attachment://a.png' } }] }, 'no picture'],
    ['a missing upload', { content: 'x', attachments: [{ id: 0 }] }, 'neither uploaded'],
    [
      'clashing mentions',
      { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'.repeat(18)] } },
      'clashes',
    ],
    ['the ephemeral flag in a channel', { content: 'x', flags: 64 }, 'ephemeral'],
  ])('refuses and records %s', async (_, body, reason) => {
    const { discord, channel, client } = await setUp();
    const sent = client.rest.post(`/channels/${channel.id}/messages`, { body });
    await expect(sent).rejects.toThrow(reason);
    expect(discord.violations).toMatchObject([{ kind: 'invalid' }]);
    expect(channel.messages()).toEqual([]);
  });

  it('takes a message at the limits', async () => {
    const { channel, client } = await setUp({ checkBody: openApiCheck() });
    const emojis = ['🔴', '⚪', '⬅️', '↩️', '🏳️'];
    const components = many(5, (r) =>
      row(...emojis.map((name) => button(`${r}${name}`, { emoji: { name } }))),
    );
    const body = { content: 'x'.repeat(2000), components };
    await client.rest.post(`/channels/${channel.id}/messages`, { body });
    expect(channel.messages()).toMatchObject([body]);
  });

  it('refuses a response of the wrong type, and an unknown route', async () => {
    const { discord, client, receive } = await setUp();
    const { id, token } = (await receive()).interaction;
    const update = client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type: 6 } });
    await expect(update).rejects.toThrow('cannot answer');
    await expect(client.rest.get('/voice/regions')).rejects.toMatchObject({ status: 404 });
    expect(discord.violations.map(({ kind }) => kind)).toEqual(['invalid', 'unknown-route']);
  });
});

describe('command rules', () => {
  const choices = many(25, (n) => ({ name: n.padEnd(100, 'x'), value: n.padEnd(100, 'x') }));

  it.each([
    ['upper case', command({ name: 'Toy' }), 'lower case'],
    ['a space', command({ name: 'a toy' }), 'name'],
    ['no description', command({ description: '' }), 'description'],
    ['an unknown locale', command({ description_localizations: { es: 'Juguete' } }), 'es'],
    [
      'required after optional',
      command({ options: [option(3, 'a'), option(3, 'b', { required: true })] }),
      'come first',
    ],
    ['a repeated option', command({ options: [option(3, 'a'), option(3, 'a')] }), 'Repeated'],
    [
      'choices with autocomplete',
      command({ options: [option(3, 'a', { choices, autocomplete: true })] }),
      'never both',
    ],
    [
      'over 8,000 characters',
      command({ options: many(2, (n) => option(3, n, { choices })) }),
      '8000',
    ],
  ])('refuses %s', async (_, body, reason) => {
    const { discord, client } = await setUp();
    const sent = client.rest.put(`/applications/${discord.botId}/commands`, { body });
    await expect(sent).rejects.toThrow(reason);
  });

  it('replaces the whole list, and a command that stays keeps its id', async () => {
    const { client } = await setUp({ checkBody: openApiCheck() });
    const before = await client.application.commands.fetch();
    const after = await client.application.commands.set(COMMANDS.slice(0, 1));
    expect([...after.keys()]).toEqual([before.firstKey()]);
  });
});

describe.skipIf(lacksReferenceData())("Discord's OpenAPI file", () => {
  it('refuses a body through the hook', async () => {
    const { channel, client } = await setUp({ checkBody: openApiCheck() });
    const body = { components: [row(...many(6, button))] };
    const sent = client.rest.post(`/channels/${channel.id}/messages`, { body });
    await expect(sent).rejects.toThrow('OpenAPI');
  });
});

it('takes a message with 200 pieces of markup, and reports it', async () => {
  const { discord, reply } = await setUp();
  await reply({ content: '🔴'.repeat(199) });
  expect(discord.violations).toEqual([]);
  await reply({ content: '🔴'.repeat(199), embeds: [{ description: '**One more**' }] });
  expect(discord.violations).toMatchObject([{ kind: 'markup' }]);
});
