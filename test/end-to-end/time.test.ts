import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/core/time.js';
import { textOf, type Message } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore, startDuel } from '../support/boards.js';
import { boardSaying, settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const deadlineOn = (board: Message | undefined) =>
  Number(/Time runs out <t:(\d+):R>/.exec(textOf(board!))?.[1]) * SECOND;

async function expectStillRunning(table: Table) {
  await table.quiet();
  expect(textOf(boardIn(table.channel)!)).not.toContain('Final score');
}

describe('an idle game', () => {
  test('goes on after 20 minutes, without the token that has expired', async () => {
    const table = await setTable();
    const { ann, channel, discord } = table;
    const old = await startDuel(table);
    table.skip(20 * MINUTE);
    await ann.type('/othello move d3');
    await settledOn(table, ['d3']);
    await discord.until(() => channel.message(old) === undefined);

    expect(discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });

  test('expires after a day, and frees the channel', async () => {
    const table = await setTable();
    table.rigSecret('rbww');
    await table.ann.type('/mastermind guess rrgg');
    table.skip(DAY - HOUR);
    await expectStillRunning(table);
    table.skip(HOUR);

    expect(await finalScore(table)).toMatch(/The code was `rbww`.*expired after 1 day/s);
    expect(table.channel.messages()).toHaveLength(1);
    expect((await table.bob.type('/mastermind start')).text).toContain('10 guesses left');
  });

  test.each([
    ['/mastermind start solo:true', '/mastermind guess rrgg'],
    ['/mastermind start', '/mastermind start'],
    ['/othello start', '/othello move d3'],
    ['/othello start', '/othello start @eve'],
  ])('from %s gives way to %s after 30 minutes', async (first, second) => {
    const { ann, bob, discord, skip } = await setTable();
    const old = await ann.type(first);
    skip(25 * MINUTE);
    expectRefusal(await bob.type(second), /already running|not playing/);
    skip(5 * MINUTE);

    expect((await bob.type(second)).ephemeral).toBe(false);
    await discord.until(() => textOf(old.current()!).includes('a new one took its place'));
  });

  test('does not give way for time that the bot was down', async () => {
    const table = await setTable();
    await table.ann.type('/othello start');
    await table.restart(() => table.skip(HOUR));
    await table.quiet();
    expectRefusal(await table.bob.type('/othello start'), 'already running');
  });

  test('between members never gives way, and still expires', async () => {
    const table = await setTable();
    await startDuel(table);
    table.skip(DAY - HOUR);
    expectRefusal(await table.eve.type('/othello start'), 'already running');
    table.skip(HOUR);

    expect(await finalScore(table)).toContain('expired');
  });
});

describe('a clock', () => {
  test('shows its deadline, starts again with each move, and announces a loss by itself', async () => {
    const table = await setTable();
    const { ann, bob, eve, channel, discord } = table;
    const board = await startDuel(table, 'clock:60');
    table.skip(50 * MINUTE);
    const before = table.now();
    const moved = await ann.tap(board, 'd3');

    expect(deadlineOn(moved.message)).toBeGreaterThan(before + HOUR - SECOND);
    expect(deadlineOn(moved.message)).toBeLessThanOrEqual(table.now() + HOUR);
    table.skip(50 * MINUTE);
    await expectStillRunning(table);
    eve.say('Is Bob still there?');
    table.skip(10 * MINUTE);

    expect(await finalScore(table)).toContain(`${bob.named} ran out of time`);
    expect(textOf(channel.messages().at(-1)!)).toContain('Final score: Black wins');
    await discord.until(() => channel.message(board) === undefined);
  });

  test('takes the place of the idle limit', async () => {
    const table = await setTable();
    await table.ann.type(`/othello start clock:${(3 * DAY) / MINUTE}`);
    table.skip(2 * DAY);
    await expectStillRunning(table);
    expectRefusal(await table.eve.type('/othello start'), 'already running');
    table.skip(DAY);

    expect(await finalScore(table)).toContain(`${table.ann.named} ran out of time`);
  });

  test.each<[string, (table: Table) => unknown]>([
    ['the process stands still', ({ jump }) => jump(70 * SECOND)],
    ['the clock jumps a year on', ({ jump }) => jump(365 * DAY)],
    ['the clock is set a year back', ({ jump }) => jump(-365 * DAY)],
    [
      'the clock is set back, and then right again',
      async (table) => {
        table.jump(-HOUR);
        await table.quiet();
        table.jump(HOUR);
      },
    ],
    [
      'the gateway dies silently',
      async (table) => {
        table.discord.silenceGateway();
        table.skip(70 * SECOND);
        await expectStillRunning(table);
        table.discord.dropGateway();
      },
    ],
  ])('of one minute neither runs out nor grows when %s', async (_, befall) => {
    const table = await setTable();
    await startDuel(table, 'clock:1');
    await table.quiet();
    await befall(table);

    const left = () => deadlineOn(boardIn(table.channel)) - table.now();
    await table.discord.until(() => left() > 30 * SECOND && left() <= MINUTE);
    await expectStillRunning(table);
    table.skip(MINUTE);
    expect(await boardSaying(table, 'ran out of time')).toBeDefined();
  });

  test('charges nobody for the time that the bot was down, and shows the new deadline', async () => {
    const table = await setTable();
    const { channel, discord } = table;
    const board = await startDuel(table, 'clock:15');
    table.skip(10 * MINUTE);
    await table.quiet();
    await table.restart(() => table.skip(3 * HOUR));

    await discord.until(() => deadlineOn(boardIn(channel)) >= deadlineOn(board) + 3 * HOUR);
    table.skip(3 * MINUTE);
    await expectStillRunning(table);
    table.skip(3 * MINUTE);
    expect(await boardSaying(table, 'ran out of time')).toBeDefined();
  });
});
