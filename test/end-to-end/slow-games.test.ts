import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, textOf } from '../../src/stand-in/index.js';
import { expectRefusal, finalScore, startDuel, tapDuel } from '../support/boards.js';
import { prefer } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const saying = ({ channel }: Table, words: string) =>
  channel.messages().filter(({ content }) => content.includes(words));
const pings = (table: Table) => saying(table, 'it is your move');
const reminders = (table: Table) => saying(table, 'Your time runs out');

async function pass(table: Table, ms: number) {
  table.skip(ms);
  await table.quiet();
}

async function choose(member: Table['ann'], labels: readonly string[]) {
  let panel = await member.type('/games preferences');
  for (const label of labels) panel = await member.tap(panel.message, label);
}

describe('turn pings', () => {
  test.each([
    [60, [], true],
    [30, [], false],
    [60, ['Text boards: off'], true],
    [60, ['Slow game pings: on'], false],
    [60, ['Turn pings: off', 'Turn pings: on'], true],
    [60, ['Slow game pings: on', 'Turn pings: off'], false],
  ])('with %i minutes a move, after tapping %j: %s', async (clock, taps, isPinged) => {
    const table = await setTable();
    await choose(table.bob, taps);
    await table.ann.tap(await startDuel(table, `clock:${clock}`), 'd3');
    await table.quiet();
    const notified = pings(table).flatMap((it) => it.notified);
    expect(notified.includes(table.bob.id)).toBe(isPinged);
  });
});

describe('the reminder', () => {
  test('comes once a turn, through a restart, and links to the board', async () => {
    const table = await setTable();
    const board = await startDuel(table, 'clock:60');
    await pass(table, 44 * MINUTE);
    expect(reminders(table)).toEqual([]);
    await pass(table, 2 * MINUTE);
    const [first] = reminders(table);
    expect(first?.notified).toEqual([table.ann.id]);
    expect(first?.content).toContain(`/${board.id}`);

    // With the message gone, its nonce could not hide a second post.
    table.channel.deleteMessage(first!);
    await table.restart();
    await pass(table, 5 * MINUTE);
    expect(reminders(table)).toEqual([]);

    await table.ann.tap(board, 'd3');
    await pass(table, 50 * MINUTE);
    expect(reminders(table).map((it) => it.notified)).toEqual([[table.bob.id]]);
    await pass(table, 11 * MINUTE);
    expect(await finalScore(table)).toContain(`${table.bob.named} ran out of time`);
    await table.discord.until(() => table.channel.messages().length === 1);
  });

  test('is not brought forward by downtime', async () => {
    const table = await setTable();
    await startDuel(table, 'clock:60');
    await table.quiet();
    await table.restart(() => table.skip(50 * MINUTE));
    await table.quiet();
    expect(reminders(table)).toEqual([]);
    await pass(table, 50 * MINUTE);
    expect(reminders(table)).toHaveLength(1);
  });

  test.each(['server-error', 'reset'] as const)('comes once despite a %s', async (fault) => {
    const table = await setTable();
    await table.ann.type('/othello start level:classic clock:60');
    await table.quiet();
    table.discord.faults.once(fault, { when: ({ method }) => method === 'POST' });
    await pass(table, 50 * MINUTE);
    await table.discord.until(() => reminders(table)[0]);
    await table.quiet();
    expect(reminders(table)).toHaveLength(1);
  });

  test('is tried only once where the bot may not speak', async () => {
    const table = await setTable();
    await startDuel(table, 'clock:60');
    table.channel.setBotPermissions(BOT_PERMISSIONS & ~Can.SendMessages);
    await pass(table, 50 * MINUTE);
    expect(table.logs.filter((line) => line.includes('reminder could not'))).toHaveLength(1);
  });

  test.each([
    ['clock:30', 29 * MINUTE],
    ['', 23 * HOUR],
  ])('does not come in a game started with "%s"', async (options, ms) => {
    const table = await setTable();
    await prefer(table.ann, 'Turn pings');
    await startDuel(table, options);
    await pass(table, ms);
    expect(reminders(table)).toEqual([]);
  });
});

test.each([
  [60, DAY],
  [30, 10 * MINUTE],
])('a challenge at %i minutes a move waits %i ms', async (clock, lifetime) => {
  const table = await setTable();
  const challenge = await table.ann.type(`/othello start @bob clock:${clock}`);
  await pass(table, lifetime - MINUTE);
  expect(textOf(challenge.current()!)).toContain('Expires');
  await pass(table, 2 * MINUTE);
  expect(saying(table, 'expired without an answer')).toHaveLength(1);
});

describe('/games mine', () => {
  test('lists games everywhere, those that wait for the member first', async () => {
    const table = await setTable();
    const { ann, eve, discord, channel } = table;
    expectRefusal(await ann.type('/games mine'), 'no game running');

    const waiting = await tapDuel(table, await startDuel(table, 'clock:60'), ['d3']);
    const far = discord.server('Far').channel();
    const challenge = await eve.in(far).type('/othello start @ann clock:1440');
    const inDm = await ann.in(ann.dm()).type('/mastermind start');
    await ann.type('/mastermind daily');
    await eve.type('/mastermind start');
    await table.quiet();

    const list = await ann.type('/games mine');
    expect(list.ephemeral).toBe(true);
    expect(list.message!.embeds[0]!.description!.split('\n\n')).toEqual(
      [
        'Your move.* Daily Mastermind.*\nExpires <t:\\d+:R>$',
        `Your move.* Mastermind vs computer\nExpires <t:\\d+:R>\n.*/@me/${ann.dm().id}/${inDm.message!.id}`,
        `You are challenged.* Othello vs ..eve..\nExpires .*\n.*/${far.id}/${challenge.message!.id}`,
        `Their move.* Othello vs ..bob..\nTime runs out <t:\\d+:R>\n.*/${channel.id}/${waiting.id}`,
      ].map((pattern) => expect.stringMatching(new RegExp(pattern))),
    );
  });

  test('pages through many', async () => {
    const { ann, discord, skip } = await setTable();
    for (let room = 0; room < 11; room += 1) {
      skip(MINUTE);
      await ann.in(discord.channel(`room-${room}`)).type('/othello start level:classic');
    }
    const first = await ann.type('/games mine');
    expect(first.text.match(/Your move/g)).toHaveLength(8);
    expect((await ann.tap(first.message, 'Next')).text).toContain(discord.channel('room-10').id);
  });
});
