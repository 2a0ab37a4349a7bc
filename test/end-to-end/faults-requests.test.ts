import { expect, test } from 'vitest';
import { MOST_WAITS } from '../../src/discord/api/rate-limits.js';
import { labelsOf, textOf, type Fault } from '../../src/stand-in/index.js';
import { movesOf, tapDuel } from '../support/boards.js';
import { WIPEOUT } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const isEdit = ({ method }: { method: string }) => method === 'PATCH';
const isCallback = ({ route }: { route: string }) => route.endsWith('/callback');

function strike(
  { discord }: Table,
  fault: Fault,
  times: number,
  options: Parameters<Table['discord']['faults']['once']>[1],
) {
  for (let count = 0; count < times; count += 1) discord.faults.once(fault, options);
}

/** Waits for the fault to strike `least` times, and then for any more. Gives the count. */
async function strikesOnceQuiet(table: Table, fault: Fault, least: number) {
  const count = () => table.discord.faults.counts[fault] ?? 0;
  await table.discord.until(() => count() >= least);
  await table.quiet();
  return count();
}

/** A duel that has been accepted, with Ann to move. */
async function startDuel({ ann, bob }: Table) {
  const challenge = await ann.type('/othello start @bob');
  return (await bob.tap(challenge.message, 'Accept')).message!;
}

/** Only a move's last frame names the moves that may follow. */
const settledAfter = ({ discord, channel }: Table, square: string) =>
  discord.until(() =>
    channel.messages().find((it) => new RegExp(`Last move: ${square}.* may play`).test(textOf(it))),
  );

test('a first response whose connection was reset still becomes the board', async () => {
  const table = await setTable();
  const old = await startDuel(table);
  strike(table, 'reset', 1, { when: isCallback });
  const turn = await table.ann.type('/othello move d3');

  expect((await settledAfter(table, 'd3')).id).toBe(turn.message!.id);
  await table.discord.until(() => table.channel.message(old) === undefined);
});

test('so it does when Discord cannot at first say which message that was', async () => {
  const table = await setTable();
  await startDuel(table);
  strike(table, 'reset', 1, { when: isCallback });
  strike(table, 'server-error', 4, { when: ({ method }) => method === 'GET' });
  const turn = await table.ann.type('/othello move d3');

  await table.discord.until(() => /may play/.test(textOf(turn.current()!)));
  await table.quiet();
  expect(table.channel.messages().filter((it) => labelsOf(it).length > 0)).toEqual([
    turn.current(),
  ]);
});

test('a retirement that Discord fails is tried again', async () => {
  const table = await setTable();
  const old = await startDuel(table);
  await table.quiet();
  strike(table, 'server-error', 4, { when: ({ method }) => method === 'DELETE' });
  await table.ann.type('/othello board');

  await table.discord.until(() => table.channel.message(old) === undefined);
  expect(table.discord.faults.counts['server-error']).toBe(4);
});

test('a board that replaces a deleted one is posted once, though its connection is reset', async () => {
  const table = await setTable();
  const { ann, channel } = table;
  const board = (await ann.type('/mastermind start')).message!;
  let pad = (await ann.tap(board, 'Guess')).message;
  for (const peg of ['red', 'red', 'green', 'green']) pad = (await ann.tap(pad, peg)).message;
  channel.deleteMessage(board);
  strike(table, 'reset', 1, { when: (target) => target.method === 'POST' && !isCallback(target) });
  await ann.tap(pad, 'Submit');

  await table.discord.until(() => table.discord.faults.counts.reset);
  await table.quiet();
  expect(channel.messages().map(textOf)).toEqual([expect.stringMatching(/rrgg: \d black/)]);
});

test('a request that only ever meets 429s is given up', async () => {
  const table = await setTable({ expectErrors: true });
  strike(table, 'rate-limit-user', 50, { when: isCallback, delay: 1 });
  void table.ann.type('/games about');

  // The answer, and then the apology for it.
  const tries = 2 * (MOST_WAITS + 1);
  expect(await strikesOnceQuiet(table, 'rate-limit-user', tries)).toBe(tries);
});

test('an edit that is told to wait an hour waits, and does not hold up the next move', async () => {
  const table = await setTable();
  const board = await startDuel(table);
  strike(table, 'rate-limit-user', 1, { when: isEdit, delay: 3_600_000 });
  const first = await table.ann.tap(board, 'd3');
  await table.discord.until(() => table.discord.faults.counts['rate-limit-user']);
  await table.quiet();
  expect(table.discord.requests.filter(isEdit)).toHaveLength(1);

  await table.bob.tap(first.message, 'c3');
  await settledAfter(table, 'c3');
});

/** The library tries four times, the presenter four times that, and the sweeper five times more. */
const TRIES_OF_A_LAST_FRAME = 4 * 4 * (1 + 5);
/** A sweep between the save and its first showing spends one of its five on that showing. */
const FEWEST_TRIES = TRIES_OF_A_LAST_FRAME - 4 * 4;

// A board that somebody must move on is tried for longer: see unseen.test.ts.
test('a final board that Discord always fails is tried a bounded number of times', async () => {
  const table = await setTable({ frameGapMs: 1 });
  const board = await tapDuel(table, await startDuel(table), movesOf(WIPEOUT).slice(0, -1));
  await table.quiet();
  strike(table, 'server-error', 500, { when: isEdit });
  await table.ann.tap(board, 'f4');

  // At most two frames are lost before the last.
  const tries = await strikesOnceQuiet(table, 'server-error', FEWEST_TRIES);
  expect(tries).toBeLessThanOrEqual(TRIES_OF_A_LAST_FRAME + 4 * 2);
});

test('so is a challenge that can never be posted', async () => {
  const table = await setTable({ frameGapMs: 1 });
  strike(table, 'server-error', 500, { when: ({ route }) => route.endsWith('/messages') });
  await table.ann.type('/othello start open:true thread:true');

  const tries = await strikesOnceQuiet(table, 'server-error', FEWEST_TRIES);
  expect([FEWEST_TRIES, TRIES_OF_A_LAST_FRAME]).toContain(tries);
});

test('a board that is deleted before its post is answered comes again, with a new nonce', async () => {
  const { discord, channel, ann } = await setTable();
  const route = '/channels/{channel_id}/messages';
  discord.faults.once('reset', { when: (it) => it.route === route });
  const unwatch = discord.watch((change) => {
    if (change.kind !== 'message' || change.message.channelId === channel.id) return;
    unwatch();
    channel.threads()[0]!.deleteMessage(change.message);
  });
  await ann.type('/othello start thread:true');
  const posts = () => discord.requests.filter((it) => it.route === route);
  await discord.until(() => posts().length === 3);

  expect(posts().map(({ code }) => code)).toEqual([undefined, 10_008, undefined]);
  expect(channel.threads()[0]!.messages()).toHaveLength(1);
});
