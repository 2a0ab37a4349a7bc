import { expect, test } from 'vitest';
import { drawBoard } from '../../src/games/mastermind/picture.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { answerTo } from '../support/coach.js';
import { boardSaying } from '../support/play.js';
import { setTable } from '../support/table.js';

test('hard mode refuses a guess that contradicts a row, at no cost, and so does its rematch', async () => {
  const table = await setTable();
  const { ann } = table;
  table.rigSecret('rbww');
  expect((await ann.type('/mastermind start hard:true')).text).toContain('Hard mode');
  await ann.type('/mastermind guess yydd');
  await ann.type('/mastermind guess rrgg');
  const refused = await ann.type('/mastermind guess bbww');
  expect(refused.ephemeral).toBe(true);
  expect(refused.text).toContain('**row 2** (`rrgg` 1 black, 0 white)');

  const won = await ann.type('/mastermind guess rbww');
  expect(won.text).toContain('cracked in 3 guesses');
  expect((await ann.type('/games stats')).text).not.toContain('Classic codes cracked');
  expect((await ann.tap(won.message, 'Rematch')).text).toContain('Hard mode');
});

test('with digits, the board, pad, refusals, hints and review all show numbers', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  table.rigSecret('rbww');
  await ann.type('/mastermind start digits:true');
  const board = await ann.type('/mastermind guess rrgg');
  expect(board.text).toContain('`1122` 1 black, 0 white');
  const refused = await ann.type('/mastermind guess 1239');
  expect(refused.text).toContain('`9` is not a digit in this game');

  const asked = await answerTo(table, await ann.type('/mastermind hint'));
  const deduced = await answerTo(table, await ann.tap(asked, 'Show a deduction'));
  const hint = await ann.tap(deduced, 'Show a best guess');
  const hinted = await discord.until(
    () => /guess is .*`\d{4}`/.test(textOf(hint.current()!)) && hint.current(),
  );

  let pad = await ann.tap(board.message, 'Guess');
  expect(labelsOf(pad.message!).slice(2, 8)).toEqual(['1', '2', '3', '4', '5', '6']);
  for (const key of ['1', '4', '5', '5', 'Submit']) pad = await ann.tap(pad.message, key);
  await table.quiet();
  const final = await boardSaying(table, 'The code was `1455`');
  await ann.tap(final, 'Review');
  const review = await discord.until(() =>
    ann.messages().find((it) => textOf(it).includes('Mastermind review')),
  );
  const all = [board.message!, hinted, pad.message!, final, review];
  const words = [...all.map(textOf), ...labelsOf(hinted), final.files[0]!.description].join();
  expect(words).not.toMatch(/\b[rgybwd]{4}\b|🔴|🟢|🔵|colour/u);
});

test('a picture with digits is not made of the tiles of one with letters', () => {
  const draw = (digits: boolean, open: boolean) =>
    drawBoard({
      variant: { ...CLASSIC, digits },
      rows: open ? [] : [{ guess: 'rrgg', pins: null }],
      cover: open ? { state: 'open', secret: 'rbww' } : { state: 'closed' },
    });
  for (const open of [false, true]) expect(draw(true, open)).not.toEqual(draw(false, open));
});

test('the offer of a thread keeps both modes', async () => {
  const table = await setTable();
  const { ann, bob, discord, channel } = table;
  await ann.type('/mastermind start');
  const busy = await bob.type('/mastermind start hard:true digits:true');
  await bob.tap(busy.message, 'Play in a thread');
  const thread = await discord.until(() => channel.threads()[0]);
  expect(textOf(await boardSaying(table, '4 digits', thread))).toContain('Hard mode');
});
