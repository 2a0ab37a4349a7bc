import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { labelsOf, MEMBER_PERMISSIONS } from '../../src/stand-in/index.js';
import { openApiCheck } from '../support/openapi.js';
import { button, picture, row, setUp } from './toy-bot.js';

const checkBody = openApiCheck();
const board = (name) => ({
  embeds: [{ title: 'Board', image: { url: `attachment://${name}` } }],
  files: [picture(name)],
});

describe('commands', () => {
  it('carries a typed command to the bot and its reply back', async () => {
    const { discord, channel, ann, reply } = await setUp({ checkBody });
    const { interaction, turn } = await reply(board('a.png'), () =>
      ann.in(channel).type('/toy say red  and green'),
    );
    expect(interaction.options.getString('text')).toBe('red  and green');
    expect([interaction.user.id, interaction.channel.name]).toEqual([ann.id, 'general']);
    expect(turn).toMatchObject({ kind: 'reply', ephemeral: false, text: 'Board\nA a.png' });
    expect(channel.messages()[0].files[0].data.toString()).toBe('a.png');
    expect(discord.violations).toEqual([]);
  });

  it.each([
    ['/toy mix @ann big 3 true #general', { size: 'big', count: 3, loud: true }],
    ['/toy mix count:3 size: Very big', { size: 'big', count: 3 }],
    ['/toy mix very big', { size: 'big' }],
    ['/TOY mix 4 loud:false', { count: 4, loud: false }],
  ])('reads %s', async (line, values) => {
    const { channel, ann, receive } = await setUp();
    const { interaction } = await receive(() => ann.in(channel).type(line));
    const given = interaction.options.data[0].options.filter((it) => !it.user && !it.channel);
    expect(Object.fromEntries(given.map((it) => [it.name, it.value]))).toEqual(values);
  });

  it.each([
    ['/toy', 'No command'],
    ['/admin', 'No command'],
    ['/toy say', '“text” is required'],
    ['/toy ping pong', 'no option for “pong”'],
    ['/toy mix cuont:3', 'no option for “cuont”. Did you mean “count”?'],
    ['/toy say txt:hello', 'Did you mean “text”?'],
    ['/toy mix shape:3', /no option for “shape(:3)?”\.$/],
    ['/ty pign', 'No command here matches “/ty pign”.'],
    ['/toy pign', 'Did you mean “/toy ping”?'],
    ['/toy mix Count:10', '9 or less'],
    ['/toy mix count:10', '9 or less'],
    ['/toy mix count: loud:true', '“count” has no value'],
    ['/toy mix count:', '“count” has no value'],
    ['/toy mix who:nobody', 'takes a member'],
    ['/toy mix size:tiny', 'one of big'],
  ])('refuses %s before the bot hears of it', async (line, reason) => {
    const { channel, ann } = await setUp();
    await expect(ann.in(channel).type(line)).rejects.toThrow(reason);
  });

  it('resolves members and serves attached files', async () => {
    const { discord, channel, ann, receive } = await setUp();
    const file = { name: 'game.txt', data: Buffer.from('f5d6') };
    const who = discord.member('bob');
    const { interaction } = await receive(() => ann.in(channel).type('/toy mix', { who, file }));
    expect(interaction.options.getMember('who').displayName).toBe('bob');
    const download = await fetch(interaction.options.getAttachment('file').url);
    expect(await download.text()).toBe('f5d6');
  });

  it.each(['', 'd'])('asks for suggestions after “%s”', async (typed) => {
    const { channel, ann, receive } = await setUp({ checkBody });
    const { interaction, turn } = await receive(() => ann.in(channel).suggest(`/toy say ${typed}`));
    expect(interaction.options.getFocused()).toBe(typed);
    await interaction.respond([{ name: 'd3', value: 'd3' }]);
    expect((await turn).choices).toEqual([{ name: 'd3', value: 'd3' }]);
  });

  it('tells the bot about locales and permissions', async () => {
    const { discord, receive } = await setUp();
    const channel = discord.server('Paris', { locale: 'fr' }).channel();
    const permissions = MEMBER_PERMISSIONS | PermissionFlagsBits.ManageGuild;
    const boss = discord.member('boss', { locale: 'ja', permissions });
    channel.setBotPermissions(PermissionFlagsBits.ViewChannel);
    const { interaction } = await receive(() => boss.in(channel).type('/admin'));
    expect(interaction).toMatchObject({ locale: 'ja', guildLocale: 'fr' });
    expect(interaction.memberPermissions.bitfield).toBe(permissions);
    expect(interaction.appPermissions.toArray()).toEqual(['ViewChannel']);
  });
});

describe('controls', () => {
  it('taps a button, even on a stale copy', async () => {
    const { channel, ann, receive, reply } = await setUp({ checkBody });
    const { message } = (await reply({ components: [row(button('one'))] })).turn;
    const first = await receive(() => ann.in(channel).tap(message, 'one'));
    await first.interaction.update({ components: [row(button('two'))] });
    expect(labelsOf((await first.turn).message)).toEqual(['two']);
    const stale = await receive(() => ann.in(channel).tap(message, 'one'));
    expect(stale.interaction.customId).toBe('one');
    await expect(ann.in(channel).tap(channel.message(message), 'one')).rejects.toThrow(
      'offers two',
    );
  });

  it('chooses from string, channel and user selects', async () => {
    const { discord, channel, ann, receive, reply } = await setUp({ checkBody });
    const components = [
      row({ type: 3, custom_id: 'square', options: [{ label: 'd3', value: '19' }] }),
      row({ type: 8, custom_id: 'where' }),
      row({ type: 5, custom_id: 'who' }),
    ];
    const { message } = (await reply({ components })).turn;
    const square = await receive(() => ann.in(channel).choose(message, 'd3'));
    expect(square.interaction.values).toEqual(['19']);
    const where = await receive(() => ann.in(channel).choose(message, channel));
    expect(where.interaction.channels.first().name).toBe('general');
    const who = await receive(() => ann.in(channel).choose(message, discord.member('bob')));
    expect(who.interaction.users.first().username).toBe('bob');
    expect([...who.interaction.members.keys()]).toEqual(who.interaction.values);
  });

  it('opens and submits a modal', async () => {
    const { channel, ann, receive } = await setUp({ checkBody });
    const { interaction, turn } = await receive();
    const component = { type: 4, custom_id: 'code', style: 1, max_length: 4 };
    const form = {
      custom_id: 'm',
      title: 'M',
      components: [{ type: 18, label: 'Code', component }],
    };
    await interaction.showModal(form);
    const { modal } = await turn;
    await expect(ann.in(channel).submit(modal, { Code: 'rrggb' })).rejects.toThrow('0 to 4');
    const submitted = await receive(() => ann.in(channel).submit(modal, { Code: 'rrgg' }));
    expect(submitted.interaction.fields.getTextInputValue('code')).toBe('rrgg');
  });

  it('shows an ephemeral message to its recipient alone', async () => {
    const { discord, channel, ann, reply } = await setUp();
    const { turn } = await reply({ components: [row(button('a'))], flags: MessageFlags.Ephemeral });
    const bob = discord.member('bob').in(channel);
    expect([channel.messages(), bob.messages()]).toEqual([[], []]);
    expect(ann.in(channel).messages()).toEqual([turn.message]);
    await expect(bob.tap(turn.message, 'a')).rejects.toThrow('cannot see');
  });
});

describe('edits and follow-ups', () => {
  it('replaces, keeps and piles up files as Discord does', async () => {
    const { discord, client, reply } = await setUp({ checkBody });
    const { interaction, turn } = await reply(board('a.png'));
    const names = () => turn.current().files.map(({ name }) => name);
    const edited = await interaction.editReply(board('b.png'));
    expect([names(), edited.attachments.size]).toEqual([['b.png'], 0]);
    await interaction.editReply('Only words');
    expect(names()).toEqual(['b.png']);
    await client.rest.patch(`/webhooks/${discord.botId}/${interaction.token}/messages/@original`, {
      files: [{ name: 'c.png', data: Buffer.from('c') }],
    });
    expect(names()).toEqual(['b.png', 'c.png']);
    await discord.until(() => discord.writesTo(turn.message).length === 4);
  });

  it('notifies only from the content of a new message', async () => {
    const { ann, receive } = await setUp();
    const { interaction, turn } = await receive();
    const content = `${ann.mention} @everyone`;
    await interaction.deferReply();
    await interaction.editReply(content);
    await interaction.followUp(content);
    await interaction.followUp({ content, allowedMentions: { parse: [] } });
    await interaction.followUp({ embeds: [{ description: content }] });
    const { current, followUps } = await turn;
    expect([current(), ...followUps()].map((it) => it.notified)).toEqual([[], [ann.id], [], []]);
  });

  it('gives a user install five follow-ups and no channel routes', async () => {
    const { discord, client, ann, reply } = await setUp({ rateLimits: false });
    const channel = discord.server('Elsewhere', { bot: 'absent' }).channel();
    const { interaction } = await reply('Hi', () => ann.in(channel).type('/toy ping'));
    for (let count = 0; count < 5; count++) await interaction.followUp('More');
    await expect(interaction.followUp('More')).rejects.toMatchObject({ code: 40094 });
    await expect(client.rest.get(`/channels/${channel.id}`)).rejects.toMatchObject({ code: 50001 });
  });

  it.each(['dm', 'group'])('plays in a %s', async (kind) => {
    const { discord, ann, reply } = await setUp();
    const channel = kind === 'dm' ? ann.dm() : discord.groupDm();
    const { interaction } = await reply('Hi', () => ann.in(channel).type('/toy ping'));
    expect(interaction).toMatchObject({ guildId: null, context: kind === 'dm' ? 1 : 2 });
    expect(channel.messages()).toHaveLength(1);
  });
});

describe('deadlines', () => {
  it('refuses a first response after three seconds', async () => {
    let now = Date.now();
    const { discord, receive } = await setUp({ now: () => now, deadline: 3000 });
    const { interaction, turn } = await receive();
    now += 3001;
    await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
    expect((await turn).kind).toBe('timeout');
    expect(discord.violations).toMatchObject([{ kind: 'late' }]);
  });

  it('ends a token after fifteen minutes, when a channel route still edits', async () => {
    let now = Date.now();
    const { channel, client, reply } = await setUp({ now: () => now });
    const { interaction, turn } = await reply('Hi');
    now += 15 * 60_000;
    await interaction.editReply('Just in time');
    now += 1;
    await expect(interaction.editReply('Late')).rejects.toMatchObject({ code: 50027 });
    await client.channels.cache.get(channel.id).messages.edit(turn.message.id, 'By channel');
    expect(turn.current().content).toBe('By channel');
  });

  it('refuses a second first response', async () => {
    const { discord, client, reply } = await setUp();
    const { id, token } = (await reply('Hi')).interaction;
    const body = { type: 4, data: { content: 'Again' } };
    const again = client.rest.post(`/interactions/${id}/${token}/callback`, { body });
    await expect(again).rejects.toMatchObject({ code: 40060 });
    expect(discord.violations).toMatchObject([{ kind: 'second-response' }]);
  });
});
