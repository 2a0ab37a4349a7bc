import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { DAY, MINUTE, SECOND } from '../../src/core/time.js';
import { BOT_PERMISSIONS, textOf, type ChannelHandle } from '../../src/stand-in/index.js';
import { openStore } from '../../src/store/store.js';
import { boardIn, finalScore, startDuel } from '../support/boards.js';
import { setTable, type Table } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

async function pass(table: Table, ms: number) {
  await table.quiet();
  table.skip(ms);
  await table.quiet();
}

const dueIn = ({ channel, now }: Table) =>
  Number(/runs out <t:(\d+)/.exec(textOf(boardIn(channel)!))?.[1]) * SECOND - now();

test.each([
  ['clock:1', 70 * SECOND, MINUTE],
  ['', DAY - MINUTE, DAY],
])(
  'with "%s", a move that Discord hid for %i ms leaves a whole turn',
  async (clock, hidden, turn) => {
    const table = await setTable();
    const { ann, discord, channel } = table;
    const board = await startDuel(table, clock);
    await table.quiet();
    discord.faults.start({ seed: 1, rates: { 'server-error': 1 } });
    void ann.tap(board, 'd3').catch(() => {});
    await discord.until(() => discord.faults.counts['server-error']);
    await pass(table, hidden);
    discord.faults.stop();
    await pass(table, Math.max(10 * SECOND, hidden / 4));

    expect(textOf(boardIn(channel)!)).toContain('White to move');
    expect(dueIn(table) > turn / 2).toBe(clock !== '');
    await pass(table, turn / 2);
    expect(textOf(boardIn(channel)!)).toContain('White to move');
    table.skip(turn);
    expect(await finalScore(table)).toContain('Black wins');
  },
);

test('a round whose threads refuse posts waits for its boards', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(table, ['ann', 'bob', 'eve'], 'clock:1');
  table.channel.setBotPermissions(BOT_PERMISSIONS & ~Can.SendMessagesInThreads);
  await start();
  await table.discord.until(() => table.channel.threads().length > 0);
  await pass(table, 75 * SECOND);
  table.channel.setBotPermissions(BOT_PERMISSIONS);
  await pass(table, 15 * SECOND);

  const [game] = await games(1);
  expect(boardIn(game!.thread)!.notified).toHaveLength(2);
  expect(textOf(await game!.play('d3'))).toContain('White to move');
  expect(textOf(await standings())).toContain('Round 1 of 3');
});

/** A duel in a thread, to which something happens while the bot is down. */
async function duelOvertaken(clock: string, change: (thread: ChannelHandle, table: Table) => void) {
  const table = await setTable();
  const thread = table.channel.addThread('duel', { archiveMinutes: 10_080 });
  await startDuel(
    { ...table, ann: table.ann.in(thread), bob: table.bob.in(thread) } as Table,
    clock,
  );
  await table.quiet();
  await table.restart(() => change(thread, table));
  await pass(table, clock ? 5 * MINUTE : DAY);
  return { table, thread };
}

test.each(['clock:1', 'time:3'])('a thread that was locked unheard stops %s', async (clock) => {
  const { table, thread } = await duelOvertaken(clock, (it) => it.setThreadState({ locked: true }));
  thread.setThreadState({ locked: false });
  await pass(table, 20 * SECOND);
  expect((await table.ann.in(thread).tap(boardIn(thread), 'd3')).text).toContain('White to move');
});

test.each([
  ['thread', 'clock:1', (thread: ChannelHandle) => thread.delete()],
  ['server', '', (_: ChannelHandle, { discord }: Table) => discord.server().setBot('absent')],
])('a %s that went unheard ends its game with no loser', async (_, clock, change) => {
  const { table, thread } = await duelOvertaken(clock, change);
  await table.restart(async () => {
    const store = await openStore(table.config.databaseUrl, GAMES);
    const match = await store.matches.lastFinished('othello', thread.id);
    await store.close();
    expect(match?.ending).toMatchObject({ reason: 'gone', winner: null });
  });
});

test('a move whose board is deleted before it shows gets a new board', async () => {
  const table = await setTable();
  const board = await startDuel(table, 'clock:1');
  await table.quiet();
  table.discord.faults.once('deleted-message');
  await table.ann.tap(board, 'd3');
  await pass(table, 2 * MINUTE);
  expect(textOf(boardIn(table.channel)!)).toContain('White to move');
});
