import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore } from '../support/boards.js';
import { setTable, type Table } from '../support/table.js';

async function challenge({ ann }: Table, options: string, code: string) {
  const asked = await ann.type(`/mastermind challenge ${options}`);
  return ann.submit(asked.modal, { code });
}

function expectKept({ discord, logs }: Table, secret: string) {
  expect(JSON.stringify(discord.requests.map(({ body }) => body))).not.toContain(secret);
  expect(logs.join()).not.toContain(secret);
}

describe('a Mastermind challenge', () => {
  it('is set in a modal, and only the opponent may guess, unaided', async () => {
    const table = await setTable();
    const { ann, bob, eve, channel, discord } = table;
    const board = await challenge(table, '@bob', 'Yellow Blue White Dark');
    expect(board.ephemeral).toBe(false);
    expect(labelsOf(board.message!)).toEqual(['Accept', 'Decline']);
    await discord.until(() => channel.messages().find((it) => it.notified.includes(bob.id)));

    expectRefusal(await ann.type('/mastermind guess rrgg'), 'not been accepted');
    expect((await bob.tap(board.message, 'Accept')).text).toContain(`${bob.named} to guess`);
    expectRefusal(await ann.type('/mastermind guess rrgg'), 'You set this code');
    expectRefusal(await eve.type('/mastermind guess rrgg'), 'not playing');
    await bob.type('/mastermind guess rrgg');
    expectRefusal(await bob.type('/mastermind hint'), 'no hints in a game between two members');
    expectRefusal(await bob.type('/mastermind review'), 'once it is over');
    expectKept(table, 'ybwd');

    await bob.type('/mastermind guess ybwd');
    expect(await finalScore(table)).toContain(`${bob.named} cracked it`);
  });

  it('has a rematch in which whoever taps sets the code', async () => {
    const table = await setTable();
    const { ann, bob, eve, channel } = table;
    await challenge(table, '@bob', 'ybwd');
    await bob.type('/mastermind guess ybwd');
    await finalScore(table);
    expectRefusal(await eve.tap(boardIn(channel), 'Rematch'), 'not playing');
    const asked = await bob.tap(boardIn(channel), 'Rematch');
    const { message } = await bob.submit(asked.modal, { code: 'rrrr' });
    const { text } = await ann.tap(message, 'Accept');
    expect(text).toContain(`${bob.named} set the code`);
    expect(text).toContain(`${ann.named} to guess`);
  });

  it('is broken by the bot one row after another', async () => {
    const table = await setTable({ frameGapMs: 150 });
    const { discord } = table;
    const board = await challenge(table, `<@${discord.botId}>`, 'rgyb');
    expectRefusal(await table.ann.type('/mastermind guess rrgg'), 'You set this code');
    const rows = Number(/cracked in (\d) guesses/.exec(await finalScore(table))![1]);
    expect(rows).toBeLessThanOrEqual(5);
    const shown = discord
      .writesTo(board.message)
      .map(({ message }) => textOf(message!).match(/^\d\. /gm)?.length ?? 0);
    expect([...new Set(shown)]).toEqual(Array.from({ length: rows + 1 }, (_, count) => count));
  }, 60_000);

  it.each([
    ['ybwdd', 'has 4 pegs and that has 5'],
    ['ybwx', 'not a colour'],
  ])('refuses the code %s without repeating it, and asks again', async (code, reason) => {
    const table = await setTable();
    const refused = await challenge(table, '@bob', code);
    expectRefusal(refused, reason);
    expectKept(table, code);
    expect(table.channel.messages()).toEqual([]);
    const again = await table.ann.tap(refused.message, 'Try again');
    expect((await table.ann.submit(again.modal, { code: 'ybwd' })).text).toContain('challenges');
  });

  it('checks the channel before the modal and after it, and offers a thread', async () => {
    const table = await setTable();
    const { ann, eve, channel, discord } = table;
    expectRefusal(await ann.type('/mastermind challenge @ann'), 'against yourself');
    const early = await ann.type('/mastermind challenge @bob');
    await eve.type('/mastermind start');
    expectRefusal(await ann.type('/mastermind challenge @bob'), 'already running');
    const late = await ann.submit(early.modal, { code: 'ybwd' });
    expectRefusal(late, 'already running');

    const asked = await ann.tap(late.message, 'Play in a thread');
    await ann.submit(asked.modal, { code: 'ybwd' });
    const board = await discord.until(() => channel.threads().map(boardIn)[0]);
    expect(board.notified).toEqual([table.bob.id]);
    expectKept(table, 'ybwd');
  });

  it('goes to a thread where that is the default, even from a busy channel', async () => {
    const table = await setTable();
    const { eve, channel, discord } = table;
    await eve.type('/mastermind start');
    discord.server().setPermissions(eve, PermissionFlagsBits.Administrator);
    await eve.choose((await eve.type('/games-admin settings')).message, 'threads:true');
    await challenge(table, '@bob', 'ybwd');
    const board = await discord.until(() => channel.threads().map(boardIn)[0]);
    expect(labelsOf(board)).toContain('Accept');
  });
});
