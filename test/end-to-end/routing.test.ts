import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { expectRefusal, finalScore, startDuel } from '../support/boards.js';
import { setTable, type Table } from '../support/table.js';

const resign = async (member: Table['ann'], game: string) =>
  member.tap((await member.type(`/${game} resign`)).message, 'Yes, resign');

test('typed commands go to an open daily, and the channel sees nothing', async () => {
  const table = await setTable();
  const { ann, bob, channel } = table;
  table.rigSecret('rbww');
  await ann.type('/mastermind daily');
  await table.restart();

  const guess = await ann.type('/mastermind guess wdwb');
  expect([guess.ephemeral, guess.text]).toEqual([
    true,
    expect.stringContaining('`wdwb` 1 black, 2 white'),
  ]);
  expect((await ann.type('/mastermind board')).text).toContain('Daily Mastermind');
  expect((await ann.type('/mastermind board as:text')).text).toContain('`wdwb`');
  expectRefusal(await ann.type('/mastermind hint'), 'no hints');
  expectRefusal(await ann.type('/mastermind review'), 'once it is over');
  expectRefusal(await ann.type('/mastermind resign'), 'one attempt');
  expect(bob.messages()).toEqual([]);

  await resign(ann, 'mastermind');
  table.skip(10 * MINUTE);
  expect((await ann.type('/mastermind guess rrgg')).ephemeral).toBe(false);
  expect(channel.messages().at(-1)!.embeds[0]!.title).toBe('Mastermind');
});

test('a daily takes commands only where it was used, and only on its day', async () => {
  const table = await setTable({ startAt: 20_000 * DAY + 12 * HOUR });
  const [there, elsewhere] = ['there', 'elsewhere'].map((name) =>
    table.ann.in(table.discord.channel(name)),
  );
  await table.ann.type('/mastermind daily');
  await there!.type('/mastermind daily');
  expect((await there!.type('/mastermind guess rrgg')).ephemeral).toBe(true);
  expect((await table.ann.type('/mastermind guess rrgy')).ephemeral).toBe(true);
  expect((await elsewhere!.type('/mastermind guess rrgg')).ephemeral).toBe(false);
  table.skip(13 * HOUR);
  expect((await there!.type('/mastermind guess rrgb')).ephemeral).toBe(false);
});

test('the daily endgame takes a typed move, and no undo', async () => {
  const { ann, bob, discord } = await setTable();
  const daily = await ann.type('/othello daily');
  await discord.until(() => daily.current()?.embeds[0]);
  const [choice] = (await ann.suggest('/othello move square:')).choices!;
  expect((await ann.type(`/othello move ${choice!.value}`)).text).toContain('Daily Othello');
  expectRefusal(await ann.type('/othello undo'), 'no undo');
  expect(bob.messages()).toEqual([]);
});

test('a move typed as the opponent resigns starts no game, unless it is sent again', async () => {
  const table = await setTable();
  await startDuel(table);
  await resign(table.bob, 'othello');
  expectRefusal(await table.ann.type('/othello move e6'), 'Your game has just ended');
  expect((await table.ann.type('/othello move e6')).text).toContain('Computer');
});

test('so does a guess typed as someone else cracks the code', async () => {
  const table = await setTable();
  table.rigSecret('rbww');
  await table.ann.type('/mastermind guess rrgg');
  await table.bob.type('/mastermind guess rbww');
  expectRefusal(await table.ann.type('/mastermind guess yyyy'), 'Your game has just ended');
  expect((await table.bob.type('/mastermind guess yyyy')).ephemeral).toBe(false);
});

test('a review says which game it is', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  table.rigSecret('rbww');
  const old = (await ann.type('/mastermind guess rbww')).message!;
  await finalScore(table);
  const running = (await ann.type('/mastermind guess rrgg')).message!;
  const labelOf = async (member: typeof ann) => {
    const turn = await member.type('/mastermind review');
    return (await discord.until(() => turn.current()?.embeds[0])).description!.split('\n')[0];
  };
  expect(await labelOf(bob)).toMatch(new RegExp(`game that ended <t:.*/${old.id}$`));
  expect(await labelOf(ann)).toMatch(new RegExp(`still running .*/${running.id}$`));
});

test('a stranger cannot replace a code that waits for its breaker', async () => {
  const table = await setTable();
  const { ann, eve } = table;
  const { modal } = await ann.type('/mastermind challenge @bob');
  await table.bob.tap((await ann.submit(modal, { code: 'rrgg' })).message, 'Accept');
  table.skip(HOUR);
  expectRefusal(await eve.type('/mastermind start'), 'already running');
  expectRefusal(await eve.type('/mastermind guess rrgg'), 'not playing');
});

test('a game in a DM follows a change of language', async () => {
  const { ann } = await setTable();
  const inDm = ann.in(ann.dm());
  await inDm.type('/mastermind guess rrgg');
  ann.setLocale('ja');
  expect((await inDm.type('/mastermind board')).text).toContain('マスターマインド');
});
