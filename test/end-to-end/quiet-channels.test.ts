import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, textOf } from '../../src/stand-in/index.js';
import { finalScore, movesOf, startDuel, tapDuel } from '../support/boards.js';
import { prefer, settledOn, WIPEOUT } from '../support/play.js';
import { setTable } from '../support/table.js';

describe('a finished duel', () => {
  test('that was typed, with pings and an undo, leaves only its last board', async () => {
    const table = await setTable();
    const { ann, bob, channel } = table;
    await prefer(ann, 'Turn pings');
    await prefer(bob, 'Turn pings');
    await startDuel(table);
    await ann.type('/othello move c4');
    await bob.tap((await ann.type('/othello undo')).message, 'Accept');
    for (const [turn, move] of movesOf(WIPEOUT).entries()) {
      await (turn % 2 === 0 ? ann : bob).type(`/othello move ${move}`);
    }
    await finalScore(table);
    await table.discord.until(() => channel.messages().length === 1);
    expect(textOf(channel.messages()[0]!)).toContain('Final score');
  });

  test('leaves no ping, though the bot restarted and every token has expired', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    await prefer(bob, 'Turn pings');
    const board = await tapDuel(table, await startDuel(table), ['d3']);
    await discord.until(() => channel.messages().length === 2);
    await table.restart();
    table.skip(20 * MINUTE);
    await table.quiet();
    expect(channel.messages()).toHaveLength(2);

    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
    await discord.until(() => channel.messages().length === 1);
    expect(channel.messages()[0]!.id).toBe(board.id);
  });
});

test('a board that may not be deleted shrinks to a link', async () => {
  const table = await setTable();
  const { ann, channel, discord } = table;
  const old = await startDuel(table);
  await table.quiet();
  await table.restart();
  discord.faults.once('lost-permissions', { when: ({ method }) => method === 'DELETE' });
  discord.watch((change) => {
    const isRefused = change.kind === 'request' && change.request.status === 403;
    if (isRefused) channel.setBotPermissions(BOT_PERMISSIONS);
  });
  await ann.type('/othello move d3');
  const board = await settledOn(table, ['d3']);
  await discord.until(() => channel.message(old)?.components.length === 0);
  expect(channel.message(old)).toMatchObject({ content: expect.stringContaining(board.id) });
});

test('challenges in threads are announced in the channel, under names that differ', async () => {
  const { ann, bob, channel, discord } = await setTable();
  for (const whom of ['@bob', '@bob', 'open:true'])
    await ann.type(`/othello start ${whom} thread:true`);
  await discord.until(() => channel.messages().length === 3);

  const said = channel.messages().map(textOf);
  expect(said.filter((it) => it.includes(`challenges ${bob.named}`))).toHaveLength(2);
  for (const { id } of channel.threads()) expect(said.join()).toContain(`<#${id}>`);
  expect(new Set(channel.threads().map(({ name }) => name)).size).toBe(3);
});

test('a decline keeps its challenger, and nobody else, from pinging for an hour', async () => {
  const table = await setTable();
  const { ann, bob, eve, discord } = table;
  const challenge = async (host: typeof ann, where: string) =>
    (await host.in(discord.channel(where)).type('/othello start @bob')).message!;
  await bob.tap((await ann.type('/othello start @bob')).message, 'Decline');
  await table.restart();

  const again = await challenge(ann, 'one');
  expect(again.notified).toEqual([]);
  expect(textOf(again)).toContain('without a ping');
  const set = await ann.submit((await ann.type('/mastermind challenge @bob')).modal, {
    code: 'rrgg',
  });
  expect(set.message!.notified).toEqual([]);
  expect((await challenge(eve, 'two')).notified).toEqual([bob.id]);

  table.skip(HOUR);
  expect((await challenge(ann, 'three')).notified).toEqual([bob.id]);
});
