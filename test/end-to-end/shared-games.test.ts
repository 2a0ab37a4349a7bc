import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { expectRefusal, finalScore } from '../support/boards.js';
import { statsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

const giveUp = async (member: Table['ann']) =>
  (await member.tap((await member.type('/mastermind resign')).message, 'Yes, resign')).text;

test('a passer-by can neither use up a game nor resign it, and its loss breaks no streak', async () => {
  const table = await setTable();
  const { ann, eve } = table;
  const guess = (member: Table['ann'], code: string) => member.type(`/mastermind guess ${code}`);
  table.rigSecret('rrgy');
  await guess(ann, 'rrgy');

  table.rigSecret('rbww');
  for (const code of ['rrgg', 'yydd', 'bbww']) await guess(ann, code);
  for (const code of ['dddd', 'yyyy']) await guess(eve, code);
  expectRefusal(await guess(eve, 'gggg'), /two turns running.*<t:\d+:R>/);
  expect(await giveUp(eve)).toContain('The game goes on');

  // Ann has the game to herself again, once she has waited for Eve.
  for (const code of ['gggg', 'bbbb']) await guess(ann, code);
  expectRefusal(await guess(ann, 'wwww'), 'two turns running');
  table.skip(2 * MINUTE);
  await guess(ann, 'wwww');
  expect((await guess(ann, 'rrrr')).text).toContain('1 guess left');

  expect(await giveUp(ann)).toContain('You resigned');
  expect(await finalScore(table)).toContain('given up');
  expect(await statsOf(table, ann)).toContain('Streak: 1 (best 1)\nCracked with others: 0 of 1');

  // Having started a game gives no say over one that only another has played.
  table.skip(3 * MINUTE);
  await eve.type('/mastermind start');
  await guess(ann, 'dddd');
  expectRefusal(await eve.type('/mastermind resign'), 'Only those who have played');
});
