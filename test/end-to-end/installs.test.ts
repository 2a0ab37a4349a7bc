import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { DAY } from '../../src/core/time.js';
import { installLink } from '../../src/discord/api/permissions.js';
import {
  labelsOf,
  MEMBER_PERMISSIONS,
  textOf,
  type ChannelHandle,
} from '../../src/stand-in/index.js';
import { openStore } from '../../src/store/store.js';
import { boardIn, expectRefusal, finalScore, startDuel } from '../support/boards.js';
import { adminAt, changeSetting, settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

function movedTo(table: Table, channel: ChannelHandle): Table {
  const seat = (member: Table['ann']) => ({ ...member, ...member.in(channel) });
  return { ...table, channel, ann: seat(table.ann), bob: seat(table.bob), eve: seat(table.eve) };
}

describe('a server with the commands but not the bot', () => {
  async function withoutBot() {
    const table = await setTable();
    const server = table.discord.server('Half', { bot: 'absent', hasCommands: true });
    return { ...movedTo(table, server.channel()), server, link: installLink(table.discord.botId) };
  }

  test('gets the link in place of a clock or a thread, until it adds the bot', async () => {
    const { ann, server, link } = await withoutBot();
    expectRefusal(await ann.type('/othello start clock:5'), link);
    expectRefusal(await ann.type('/mastermind start thread:true'), link);

    server.setBot('present');
    expect((await ann.type('/othello start clock:5')).text).toContain('Time runs out');
  });

  test('offers its admin the link, and keeps their settings', async () => {
    const table = await withoutBot();
    const check = await adminAt(table).type('/games-admin check');
    expect(check.text).toContain(table.link);
    expect(check.text).not.toContain('View Channel');

    expect((await changeSetting(table, 'Default level: club')).text).toContain(table.link);
    expect((await table.ann.type('/othello start')).text).toContain('Computer (club)');
  });

  test('plays by interaction responses alone, with no talk of permissions', async () => {
    const table = await withoutBot();
    await changeSetting(table, 'Threads by default: on');
    await table.ann.tap(await startDuel(table), 'd3');
    await settledOn(table, ['d3']);
    table.skip(DAY);
    await table.quiet();
    await table.ann.type('/games about');

    expect(await finalScore(table)).toContain('expired');
    expect(table.ann.messages().map(textOf).join()).not.toContain('permission');
    expect(table.discord.requests.filter(({ route }) => route.startsWith('/channels'))).toEqual([]);
  });
});

describe('an account install without Use External Apps', () => {
  /** Ann's and Eve's replies are forced to be private. Bob's are not. */
  async function muted() {
    const table = await setTable();
    const server = table.discord.server('Strict', { bot: 'absent' });
    for (const member of [table.ann, table.eve]) {
      server.setPermissions(member, MEMBER_PERMISSIONS & ~Can.UseExternalApps);
    }
    return movedTo(table, server.channel());
  }
  const sees = ({ discord }: Table, member: Table['ann'], words: string) =>
    discord.until(() => member.messages().findLast((it) => textOf(it).includes(words)));

  test.each(['/othello start @bob', '/othello start open:true', '/mastermind challenge @bob'])(
    'is refused %s, with the cause',
    async (line) => expectRefusal(await (await muted()).ann.type(line), 'Use External Apps'),
  );

  test('plays the computer, by taps and by typing, to the end', async () => {
    const table = await muted();
    const { ann } = table;
    const { message } = await ann.type('/othello start level:classic');
    await ann.tap(message, 'd3');
    await sees(table, ann, 'White played');
    expect((await ann.type('/othello move b3')).text).toContain('Black played');
    await table.discord.until(() => table.channel.message(message) === undefined);
    expectRefusal(await ann.type('/othello start'), 'already have this running');

    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
    await sees(table, ann, 'Final score');
    expect((await ann.type('/mastermind challenge @Bot')).kind).toBe('modal');
  });

  test('keeps a game that nobody else can see out of everyone’s way', async () => {
    const table = await muted();
    const { ann, bob, eve } = table;
    for (const [member, code] of [
      [ann, 'rrgg'],
      [eve, 'yybb'],
      [bob, 'wwdd'],
    ] as const) {
      table.rigSecret('rbwy');
      expect((await member.type(`/mastermind guess ${code}`)).text).toContain('9 guesses left');
    }
    const { text } = await ann.type('/mastermind guess rbwy');

    expect(text).toMatch(/rrgg.*Final score/s);
    expect(text).not.toMatch(/yybb|wwdd/);
    expect(textOf(boardIn(table.channel)!)).toContain('9 guesses left');
  });

  test('shows an expiry to its player alone', async () => {
    const table = await muted();
    const { message } = await table.ann.type('/othello start');
    table.skip(DAY);
    await table.quiet();
    for (const member of [table.bob, table.eve]) await member.type('/games about');
    await table.ann.tap(message, 'd3');
    await sees(table, table.ann, 'expired');
    await table.quiet();

    expect(table.eve.messages().map(textOf).join()).not.toContain('expired');
  });

  test('leaves nothing of a member who is forgotten', async () => {
    const table = await muted();
    const { ann, config } = table;
    const { message } = await ann.type('/mastermind guess rrgg');
    const matchId = /mastermind-type:(\w+)/.exec(JSON.stringify(message!.components))![1]!;
    const asked = await ann.type('/games forget');
    await ann.tap(asked.message, labelsOf(asked.message!)[0]!);

    await table.restart(async () => {
      const store = await openStore(config.databaseUrl, GAMES);
      const match = await store.matches.get(matchId);
      await store.close();
      expect(match).toBeNull();
    });
  });

  test('never takes a public board out of sight', async () => {
    const table = await muted();
    const { ann, bob, channel } = table;
    const challenge = await bob.type('/othello start @ann colour:white');
    await ann.tap(challenge.message, 'Accept');
    await ann.type('/othello board');
    expect((await ann.type('/othello move d3')).text).toContain('Black played');
    await settledOn(table, ['d3']);
    expectRefusal(await ann.type('/othello undo'), 'Use External Apps');
    await table.quiet();

    expect((await bob.tap(boardIn(channel), 'c3')).text).toContain('White played');
  });
});
