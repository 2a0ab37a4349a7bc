import { expect, test } from 'vitest';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { expectRefusal, movesOf, squaresOn, startDuel, tapDuel } from '../support/boards.js';
import { WIPEOUT } from '../support/play.js';
import { offering, SQUARE, verdictAfter } from '../support/practice.js';
import { setTable } from '../support/table.js';

test('whoever taps Retry gets their own mistakes in private, and may play on', async () => {
  const table = await setTable();
  const { ann, bob, eve, discord } = table;
  await tapDuel(table, await startDuel(table), movesOf(WIPEOUT));
  const review = await offering(table, await ann.type('/othello review'), /^Retry$/);
  await table.restart();
  const seenByOthers = eve.messages().length;

  const board = await offering(table, await bob.tap(review, 'Retry'), SQUARE);
  expect(textOf(board)).toMatch(/Retry: mistake 1 of \d[^]*White to move/);
  const [, played] = /was `(..)`/.exec(textOf(board))!;
  const missed = await verdictAfter(table, await bob.tap(board, played!));
  const [, better] = /worse than `(..)`/.exec(textOf(missed))!;

  const again = await offering(table, await bob.tap(missed, 'Try again'), SQUARE);
  // An open retry is no contest, so the review that it came from stays open too.
  expect((await bob.tap(review, labelsOf(review)[0]!)).text).not.toMatch(/no hints/);
  const held = await verdictAfter(table, await bob.tap(again, better!));
  expect(textOf(held)).toContain(`\`${better}\` holds`);

  const game = await bob.tap(held, 'Play on');
  const answered = await offering(table, game, SQUARE);
  expect(textOf(answered)).toMatch(/Black played[^]*White to move/);
  expect(textOf(answered)).not.toContain('Daily');
  expect((await bob.type(`/othello move ${squaresOn(answered)[0]}`)).ephemeral).toBe(true);
  expect((await bob.type('/othello undo')).text).toContain('White to move');
  await discord.until(() => eve.messages().length === seenByOthers);
});

test('a game from elsewhere is retried too, and a reason leads to its lesson', async () => {
  const table = await setTable();
  const { ann } = table;
  const review = await offering(table, await ann.type(`/othello review ${WIPEOUT}`), /^Retry$/);
  const lesson = labelsOf(review).find((label) => label.startsWith('Lesson: '))!;
  const opened = await ann.tap(review, lesson);
  expect([opened.ephemeral, opened.text]).toEqual([true, expect.stringContaining(lesson.slice(8))]);

  const first = await offering(table, await ann.tap(review, 'Retry'), SQUARE);
  const tried = await verdictAfter(table, await ann.tap(first, squaresOn(first)[0]!));
  expect(textOf(await offering(table, await ann.tap(tried, 'Next'), SQUARE))).toContain(
    'mistake 2 of',
  );
});

test('a step of a review is retried at one tap, and a retry can be skipped', async () => {
  const table = await setTable();
  const { ann } = table;
  const review = await offering(table, await ann.type(`/othello review ${WIPEOUT}`), /^Retry$/);
  const label = labelsOf(review)[0]!;
  const step = await offering(table, await ann.tap(review, label), /^Retry$/);
  const worst = await offering(table, await ann.tap(step, 'Retry'), SQUARE);
  expect(textOf(worst)).toContain(`${label} was`);

  const first = await offering(table, await ann.tap(review, 'Retry'), /^Skip$/);
  const second = await offering(table, await ann.tap(first, 'Skip'), SQUARE);
  expect([second.id, textOf(second)]).toEqual([first.id, expect.stringContaining('mistake 2 of')]);
  const missed = /was `(..)`/.exec(textOf(second))![1]!;
  expect(textOf(await verdictAfter(table, await ann.tap(second, missed)))).toContain('Missed');
});

test('a game with no mistake has nothing to retry', async () => {
  const table = await setTable();
  const review = await offering(table, await table.ann.type('/othello review f5d6'), /^Retry$/);
  expectRefusal(await table.ann.tap(review, 'Retry'), 'no mistake for you');
});

test('a loss of more discs than the board holds is not counted out', async () => {
  const table = await setTable();
  const { ann } = table;
  // Black passes over the move that takes every disc.
  const asked = await ann.type(`/othello review ${WIPEOUT.slice(0, -2)}f2`);
  const review = await offering(table, asked, /^Move 9$/);
  const step = await offering(table, await ann.tap(review, 'Move 9'), /^Retry$/);
  const board = await offering(table, await ann.tap(step, 'Retry'), SQUARE);
  const verdict = textOf(await verdictAfter(table, await ann.tap(board, 'f2')));
  expect(verdict).toContain('`f2` throws away the lead that `f4` keeps.');
  expect(verdict).not.toContain('discs worse');
});
