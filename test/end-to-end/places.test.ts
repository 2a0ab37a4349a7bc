import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore, squaresOn, startDuel } from '../support/boards.js';
import { adminAt, boardSaying, changeSetting, settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** Waits for the channel's first thread and its first message. */
async function openedThread({ discord, channel }: Table) {
  const thread = await discord.until(() => channel.threads()[0]);
  return { thread, board: await discord.until(() => boardIn(thread)) };
}

async function duelInThread(table: Table, options = '') {
  await table.ann.type(`/othello start @bob thread:true ${options}`);
  const { thread, board } = await openedThread(table);
  const accepted = await table.bob.in(thread).tap(board, 'Accept');
  return { thread, challenge: board, board: accepted.message };
}

const PATIENTLY = { timeout: 30_000, interval: 400 };
const listed = async (table: Table) => (await adminAt(table).type('/games-admin list')).text;

describe('a thread', () => {
  test('of its own holds the game, and notifies the guest', async () => {
    const table = await setTable();
    const { thread, challenge, board } = await duelInThread(table);
    await table.ann.in(thread).tap(board, 'd3');
    await settledOn(table, ['d3'], thread);

    expect(thread.name).toMatch(/^Othello: ann v bob \(\d+\)$/);
    expect(challenge.notified).toEqual([table.bob.id]);
    await table.discord.until(() => table.channel.messages().length === 0);
    expect(table.ann.messages().map(textOf).join()).toContain(`<#${thread.id}>`);
  });

  test.each([
    ['/othello start level:classic colour:white', /⚫ Computer \(classic\).*Black played/s],
    ['/mastermind start pegs:5 guesses:12 solo:true', /5 pegs.*12 guesses left.*to guess/s],
  ])('is offered in a busy channel, for the very game of %s', async (line, words) => {
    const table = await setTable();
    await table.ann.type(line);
    await table.bob.tap((await table.bob.type(line)).message, 'Play in a thread');
    const { thread } = await openedThread(table);

    await table.discord.until(() => words.test(textOf(boardIn(thread)!)));
    expect(textOf(boardIn(thread)!)).toContain(table.bob.named);
  });

  test('is the default where the server says so, unless a player says no', async () => {
    const table = await setTable();
    await changeSetting(table, 'Threads by default: on');
    await table.ann.type('/mastermind start');
    const { thread } = await openedThread(table);

    expect((await table.ann.type('/mastermind start thread:false')).text).toContain('guesses left');
    expect((await table.ann.in(thread).type('/othello start')).text).toContain('Black to move');
    expect(table.channel.threads()).toHaveLength(1);
  });

  test('is refused with the reason where there can be none, and then not offered', async () => {
    const { ann, bob, channel } = await setTable();
    expectRefusal(await ann.in(ann.dm()).type('/othello start thread:true'), 'has no threads');
    channel.setBotPermissions(BOT_PERMISSIONS & ~Can.CreatePublicThreads);
    expectRefusal(await ann.type('/othello start thread:true'), 'Create Public Threads');

    await ann.type('/othello start');
    expect(labelsOf((await bob.type('/othello start')).message!)).toEqual(['Play in private']);
  });

  test('that is archived is revived to announce a loss on time', async () => {
    const table = await setTable();
    const { thread } = await duelInThread(table, 'clock:60');
    thread.setThreadState({ archived: true });
    table.skip(HOUR);

    expect(await finalScore(table, thread)).toContain('ran out of time');
  });

  test('that was archived when its game expired shows that at the next tap', async () => {
    const table = await setTable();
    const { thread, board } = await duelInThread(table);
    thread.setThreadState({ archived: true });
    table.skip(DAY);
    await table.discord.until(() => table.discord.requests.some(({ status }) => status >= 400));
    await table.quiet();
    thread.setThreadState({ archived: false });
    await table.ann.in(thread).tap(board, 'd3');

    expect(await finalScore(table, thread)).toContain('expired');
  });

  test('that is locked stops the clock until it is unlocked', async () => {
    const table = await setTable();
    const { thread } = await duelInThread(table, 'clock:5');
    thread.setThreadState({ locked: true });
    await table.quiet();
    table.skip(HOUR);
    await table.quiet();
    thread.setThreadState({ locked: false });
    await table.quiet();

    expect((await table.ann.in(thread).tap(boardIn(thread), 'd3')).text).toContain('White to move');
  });

  test('that stays locked ends its game with no loser', async () => {
    const table = await setTable();
    const { thread } = await duelInThread(table, 'clock:5');
    thread.setThreadState({ locked: true });
    await table.quiet();
    table.skip(DAY);
    await expect.poll(() => listed(table), PATIENTLY).toContain('No games');
    thread.setThreadState({ locked: false });

    expect((await table.ann.in(thread).type('/othello board')).text).toContain('no result');
  });

  test.each(['thread', 'parent'])('ends its game when the %s is deleted', async (which) => {
    const table = await setTable();
    const { thread } = await duelInThread(table);
    const admin = adminAt(table, table.discord.channel('staff'));
    const list = async () => (await admin.type('/games-admin list')).text;

    expect(await list()).toContain(`<#${thread.id}>`);
    (which === 'thread' ? thread : table.channel).delete();
    await expect.poll(list, PATIENTLY).toContain('No games');
  });
});

test('an outage of the server ends no game', async () => {
  const table = await setTable();
  const board = await startDuel(table);
  table.discord.server().setBot('outage');
  await table.quiet();
  table.discord.server().setBot('present');

  expect((await table.ann.tap(board, 'd3')).text).toContain('White to move');
});

describe.each(['server', 'group DM'])('installed by a user, in a %s', (kind) => {
  async function away() {
    const table = await setTable();
    const { discord, ann } = table;
    const place =
      kind === 'server' ? discord.server('Away', { bot: 'absent' }).channel() : discord.groupDm();
    return { ...table, channel: place, ann: { ...ann, ...ann.in(place) } };
  }
  const channelRequests = ({ discord }: Table) =>
    discord.requests.filter(({ route }) => route.startsWith('/channels'));

  test('the games work with interaction responses alone', async () => {
    const table = await away();
    const { ann } = table;
    expectRefusal(await ann.type('/othello start clock:5'), 'could not announce a loss on time');
    expectRefusal(await ann.type('/othello start thread:true'), /thread/);

    await ann.tap((await ann.type('/othello start level:classic')).message, 'd3');
    expect(squaresOn(await settledOn(table, ['d3', 'c3']))).toContain('b3');
    table.skip(20 * MINUTE);
    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
    expect(await finalScore(table)).toContain('resigned');

    await ann.type('/mastermind guess rrgg');
    expect(labelsOf(await boardSaying(table, 'rrgg: '))).toContain('Guess');
    expect(channelRequests(table)).toEqual([]);
  });

  const ACTS = ['tap', 'tap on another message', 'command'];
  test.each(ACTS)('an expiry is shown at the next %s', async (act) => {
    const table = await away();
    const other = await table.ann.type('/games preferences');
    const { message } = await table.ann.type('/othello start');
    table.skip(DAY);
    await table.quiet();
    expect(table.channel.messages()).toEqual([message]);

    if (act === 'command') await table.ann.type('/games about');
    else if (act === 'tap') await table.ann.tap(message, 'd3');
    else await table.ann.tap(other.message, 'Turn pings: off');
    expect(await finalScore(table)).toContain('expired');
    expect(channelRequests(table)).toEqual([]);
  });
});

test('a daily puzzle whose channel is deleted ends no game where it was begun', async () => {
  const table = await setTable({ frameGapMs: 200 });
  const { ann, discord } = table;
  const board = await startDuel(table);
  table.rigSecret('rbww');
  await ann.type('/mastermind daily');
  const elsewhere = discord.server('Other').channel();
  await ann.in(elsewhere).type('/mastermind daily rrgg');
  elsewhere.delete();
  await table.quiet();
  expect((await ann.tap(board, 'd3')).text).toContain('White to move');
});
