import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { PATIENCE_MS } from '../../src/discord/presenter/plan.js';
import { textOf, type Message, type StandIn } from '../../src/stand-in/index.js';
import { movesOf, startDuel } from '../support/boards.js';
import { settledOn } from '../support/play.js';
import { setTable } from '../support/table.js';

const MOVES = movesOf('f5d6c3d3c4f4f6f3e6e7d7g6');

/** For each write of the board, how many of the moves its words tell of. */
const progressOf = (discord: StandIn, board: Message) =>
  discord.writesTo(board).map(({ message }) => {
    const [, last = ''] = /played `(\w\d)`/.exec(textOf(message!)) ?? [];
    return MOVES.indexOf(last) + 1;
  });

test('a board never goes backwards, though requests overtake each other', async () => {
  const table = await setTable({ frameGapMs: 10 });
  const { discord, ann, bob } = table;
  let board = await startDuel(table);
  discord.faults.setLatency({ min: 10, max: 150 });
  for (const [at, move] of MOVES.entries()) {
    const sent = discord.writesTo(board).length;
    // The next edit leaves as this one is answered, so the tap meets it on its way.
    if (at > 0) await discord.until(() => discord.writesTo(board).length > sent);
    await sleep(20);
    const turn = await (at % 2 === 0 ? ann : bob).tap(board, move);
    expect(turn.ephemeral).toBe(false);
    board = await discord.until(
      () => progressOf(discord, board).includes(at + 1) && turn.current(),
    );
  }
  await settledOn(table, MOVES);

  const progress = progressOf(discord, board);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test('a tap behind a slow edit is acknowledged in time, and shown after it', async () => {
  const table = await setTable({ frameGapMs: 10 });
  const { discord, ann, bob } = table;
  const board = await startDuel(table);
  const delay = 3 * PATIENCE_MS;
  discord.faults.once('slow', { when: ({ method }) => method === 'PATCH', delay });
  const first = await ann.tap(board, 'f5');
  await expect.poll(() => discord.faults.counts.slow, { interval: 5, timeout: 20_000 }).toBe(1);
  await bob.tap(first.message, 'd6');
  await settledOn(table, ['f5', 'd6']);

  const callback = discord.requests.findLast(({ route }) => route.endsWith('/callback'));
  expect(callback?.body).toEqual({ type: InteractionResponseType.DeferredMessageUpdate });
  expect(progressOf(discord, board).slice(-4)).toEqual([1, 2, 2, 2]);
});
