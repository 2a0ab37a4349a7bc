import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { labelsOf, MEMBER_PERMISSIONS } from '../../src/stand-in/index.js';
import { boardIn } from '../support/boards.js';
import { boardSaying, settledOn } from '../support/play.js';
import { setTable } from '../support/table.js';

/** A thread that archives after a quiet day, and that its players may not unarchive. */
async function inThread() {
  const table = await setTable();
  const thread = table.channel.addThread('slow', { archiveMinutes: 1440 });
  for (const member of [table.ann, table.bob]) {
    thread.setPermissions(member, MEMBER_PERMISSIONS & ~Can.SendMessagesInThreads);
  }
  return { table, thread, ann: table.ann.in(thread), bob: table.bob.in(thread) };
}

test('a slow duel of taps keeps its thread open, with one board to tap', async () => {
  const { table, thread, ann, bob } = await inThread();
  await bob.tap((await ann.type('/othello start @bob')).message, 'Accept');
  const moves = ['d3', 'c3', 'b3'];
  for (const [ply, move] of moves.entries()) {
    table.skip(20 * HOUR);
    await (ply % 2 === 0 ? ann : bob).tap(boardIn(thread), move);
    await settledOn(table, moves.slice(0, ply + 1), thread);
  }
  await table.quiet();

  expect(thread.messages().filter((it) => labelsOf(it).length > 0)).toHaveLength(1);
});

test('so do slow guesses on the pad', async () => {
  const { table, thread, ann } = await inThread();
  table.rigSecret('wwww');
  await ann.type('/mastermind start');
  for (const [colour, code] of [
    ['red', 'rrrr'],
    ['blue', 'bbbb'],
  ] as const) {
    table.skip(20 * HOUR);
    let pad = await ann.tap(boardIn(thread), 'Guess');
    for (const key of [colour, colour, colour, colour, 'Submit'])
      pad = await ann.tap(pad.message, key);
    await boardSaying(table, code, thread);
    await table.quiet();
  }

  expect(thread.messages().filter((it) => labelsOf(it).length > 0)).toHaveLength(1);
});

test('a quick game in a thread, and a slow one in a channel, stay in place', async () => {
  const { table, thread } = await inThread();
  for (const [place, wait] of [
    [thread, 20 * MINUTE],
    [table.channel, 20 * HOUR],
  ] as const) {
    const ann = table.ann.in(place);
    const { message } = await ann.type('/othello start level:classic');
    table.skip(wait);
    expect((await ann.tap(message, 'd3')).kind).toBe('update');
  }
});

test('a game goes on in a thread that archived between two moves', async () => {
  const table = await setTable();
  const thread = table.channel.addThread('brief', { archiveMinutes: 60 });
  const ann = table.ann.in(thread);
  const { message } = await ann.type('/othello start level:classic');
  table.skip(2 * HOUR);
  await expect(ann.type('/othello board')).rejects.toThrow('archived');
  await ann.tap(message, 'd3');

  expect(labelsOf(await settledOn(table, ['d3', 'c3'], thread))).toContain('b3');
});
