import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/core/time.js';
import { textOf, type Message } from '../../src/stand-in/index.js';
import { boardIn, finalScore, startDuel } from '../support/boards.js';
import { settledOn } from '../support/play.js';
import { setTable } from '../support/table.js';

function secondsOf(board: Message | undefined, name: string) {
  const [, minutes, seconds] = new RegExp(`\\*\\*${name}\\*\\* (\\d+):(\\d\\d)`).exec(
    textOf(board!),
  )!;
  return 60 * Number(minutes) + Number(seconds);
}

/** The real seconds that a busy machine may add. */
const expectAbout = (seconds: number, wanted: number) => {
  expect(seconds).toBeLessThanOrEqual(wanted);
  expect(seconds).toBeGreaterThan(wanted - 25);
};

test('each player’s time runs on their own turns, with no edit, until it is gone', async () => {
  const table = await setTable();
  const { ann, bob, discord, channel } = table;
  const board = await startDuel(table, 'time:5');
  const [, stamp] = /\*\*ann\*\* 5:00, running out <t:(\d+):R>/.exec(textOf(board))!;
  expectAbout(Number(stamp) - table.now() / SECOND, 300);
  await table.quiet();
  const writes = discord.writesTo(board).length;
  table.skip(2 * MINUTE);
  await table.quiet();
  expect(discord.writesTo(board)).toHaveLength(writes);

  const second = (await ann.tap(board, 'd3')).message;
  expectAbout(secondsOf(second, 'ann'), 180);
  expect(secondsOf(second, 'bob')).toBe(300);
  await bob.tap(second, 'c3');
  await settledOn(table, ['d3', 'c3']);
  await table.quiet();
  table.skip(4 * MINUTE);
  expect(await finalScore(table)).toContain('**ann** ran out of time');
  expect((await bob.tap(boardIn(channel), 'Rematch')).text).toContain('Time: 5 min each');
});

test('our downtime is given back, and the time used before it is not', async () => {
  const table = await setTable();
  const board = await startDuel(table, 'time:5');
  await table.quiet();
  table.skip(MINUTE);
  await table.quiet();
  await table.restart(() => table.skip(HOUR));
  await table.quiet();
  expectAbout(secondsOf((await table.ann.tap(board, 'd3')).message, 'ann'), 242);
});

test('a player’s time starts when their board has settled, and a late board’s countdown is put right', async () => {
  const table = await setTable({ frameGapMs: 300 });
  const { ann, bob, channel, discord } = table;
  const board = await startDuel(table, 'time:5');
  await ann.tap(board, 'd3');
  table.skip(6 * MINUTE);
  const due = () => Number(/running out <t:(\d+)/.exec(textOf(boardIn(channel)!))?.[1]) * SECOND;
  await discord.until(() => due() > table.now());
  expectAbout(secondsOf((await bob.type('/othello move c3')).message, 'bob'), 300);
});

test('with `clock` as well, a slow move loses though time is left', async () => {
  const table = await setTable();
  const board = await startDuel(table, 'time:30 clock:1');
  expect(textOf(board)).toMatch(/\*\*ann\*\* 30:00, running out[^]*This move is due/);
  await table.quiet();
  table.skip(2 * MINUTE);
  expect(await finalScore(table)).toContain('**ann** ran out of time');
});

test('against the computer, only the member is timed', async () => {
  const { ann } = await setTable();
  const { text } = await ann.type('/othello start level:classic time:3');
  expect(text).toMatch(/\*\*ann\*\* 3:00[^]*has no clock/);
});
