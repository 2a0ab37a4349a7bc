import { expect, test } from 'vitest';
import { HOUR } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { expectRefusal, squaresOn, startDuel } from '../support/boards.js';
import { resign } from '../support/coach.js';
import { setTable } from '../support/table.js';

test('a busy channel offers a private game, which outlives its token and counts', async () => {
  const table = await setTable();
  const { eve, channel, discord } = table;
  await startDuel(table);
  const busy = await eve.type('/othello start level:classic');
  const first = await eve.tap(busy.message, 'Play in private');
  await eve.tap(first.message, 'd3');
  await discord.offering(first, /^[a-h][1-8]$/);
  expectRefusal(await eve.type('/othello start private:true'), 'already have this running');
  expectRefusal(await eve.type('/othello start @bob private:true'), 'Leave out `private`');
  expectRefusal(await eve.type('/othello start private:true thread:true'), 'needs no thread');

  await table.restart(() => table.skip(HOUR));
  const back = await eve.type('/othello board');
  expectRefusal(back, 'White played');
  expect(squaresOn(back.message)).not.toEqual([]);
  await resign(eve, 'othello');
  const over = await discord.offering(back, /^Share$/);
  expect((await eve.type('/games stats')).text).toMatch(/classic.*1 lost/);
  expect(channel.messages().filter((it) => textOf(it).includes('Computer'))).toEqual([]);

  const list = await eve.type('/games history');
  expect(list.text).toMatch(/Lost.*Private Othello.*As Black.*\*\*eve\*\* resigned/s);
  expect(labelsOf(list.message!)[0]).toBe('1. Lost · Private Othello vs Computer (classic)');
  expect((await eve.tap(list.message, labelsOf(list.message!)[0]!)).text).not.toContain(
    'tap Lessons',
  );

  const shared = await eve.tap(over, 'Share');
  const posted = await discord.until(() => shared.followUps()[0]);
  expect([posted.ephemeral, posted.files.length]).toEqual([false, 1]);
  expect(textOf(posted)).toMatch(/Played by \*\*eve.*Final score/s);
  expect((await eve.tap(shared.current(), 'Rematch')).ephemeral).toBe(true);
});

test('sharing a daily in a DM leaves its one share for a server', async () => {
  const table = await setTable();
  const { ann, channel, discord } = table;
  const inDm = ann.in(ann.dm());
  table.rigSecret('rbww');
  const solved = await inDm.type('/mastermind daily rbww');
  expect((await inDm.tap(await discord.offering(solved, /^Share$/), 'Share')).text).toContain(
    '1/10',
  );
  await ann.tap((await ann.type('/mastermind daily')).message, 'Share');
  expect(textOf(await discord.until(() => channel.messages()[0]))).toContain('1/10');
});
