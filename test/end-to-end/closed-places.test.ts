import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { BOT_PERMISSIONS, labelsOf, MEMBER_PERMISSIONS, textOf } from '../../src/stand-in/index.js';
import { expectRefusal, finalScore } from '../support/boards.js';
import { adminAt, settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const MODERATOR = MEMBER_PERMISSIONS | Can.ManageMessages;

const privateThread = ({ channel }: Table) =>
  channel.addThread('secret', { isPrivate: true, archiveMinutes: 10_080 });

function hiddenChannel({ discord }: Table) {
  const channel = discord.channel('secret');
  channel.setBotPermissions(BOT_PERMISSIONS & ~Can.ViewChannel);
  return channel;
}

describe('a private thread that the bot has not joined', () => {
  test('has no clock, and says why, until a mention adds the bot', async () => {
    const table = await setTable();
    const thread = privateThread(table);
    const [ann, admin] = [table.ann.in(thread), adminAt(table, thread)];
    const mention = `<@${table.discord.botId}>`;
    expectRefusal(await ann.type('/othello start clock:5'), mention);
    expect((await admin.type('/games-admin check')).text).toContain(mention);

    ann.say(mention);
    expect((await admin.type('/games-admin check')).text).toContain('every permission');
    await ann.type('/othello start clock:5');
    table.skip(DAY);
    expect(await finalScore(table, thread)).toContain('ran out of time');
  });

  test('holds a game itself when asked for a thread, and tells the player once', async () => {
    const table = await setTable();
    const thread = privateThread(table);
    const ann = table.ann.in(thread);
    await ann.tap((await ann.type('/othello start level:classic thread:true')).message, 'd3');
    await settledOn(table, ['d3', 'c3'], thread);

    expect(ann.messages().filter((it) => textOf(it).includes('private thread'))).toHaveLength(1);
  });
});

describe.each([
  ['a private thread', privateThread],
  ['a hidden channel', hiddenChannel],
])('in %s', (_, makePlace) => {
  test('an expiry is shown at the next command', async () => {
    const table = await setTable();
    const place = makePlace(table);
    await table.ann.in(place).type('/othello start');
    table.skip(DAY);
    await table.quiet();
    await table.ann.in(place).type('/games about');

    expect(await finalScore(table, place)).toContain('expired');
  });

  test('a game is listed with no made-up name, and only for those known to moderate it', async () => {
    const table = await setTable();
    const { ann, eve, discord, channel } = table;
    const place = makePlace(table);
    for (const each of [place, discord.channel('other')]) await ann.in(each).type('/othello start');
    const listedFor = async (actor: ReturnType<typeof adminAt>) =>
      labelsOf((await actor.type('/games-admin list')).message!);

    expect(await listedFor(adminAt(table))).toEqual(['1. Othello', '2. Othello #other']);
    const max = discord.member('max', { permissions: MODERATOR });
    expect(await listedFor(max.in(channel))).toEqual(['1. Othello #other']);
    place.setPermissions(eve, MODERATOR);
    expect(await listedFor(eve.in(place))).toEqual(['1. Othello']);
  });
});

test('a hidden channel has its name back once the bot may view it', async () => {
  const table = await setTable();
  const place = hiddenChannel(table);
  await table.ann.in(place).type('/othello start');
  place.setBotPermissions(BOT_PERMISSIONS);

  const list = await adminAt(table).type('/games-admin list');
  expect(labelsOf(list.message!)).toEqual(['1. Othello #secret']);
});
