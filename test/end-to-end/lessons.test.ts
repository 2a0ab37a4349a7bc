import { expect, test } from 'vitest';
import { LESSONS } from '../../src/games/othello/practice/lesson-tasks.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { embedTitled, finalScore, boardIn, squaresOn } from '../support/boards.js';
import { verdictAfter } from '../support/practice.js';
import { setTable } from '../support/table.js';

test('lessons are played by taps in one private message, a move at a time', async () => {
  const { ann, bob, discord } = await setTable();
  let board = (await ann.type('/othello learn')).message!;
  const tap = async (label: string) => {
    const ready = await discord.until(() =>
      ann.messages().find((it) => it.id === board.id && labelsOf(it).includes(label)),
    );
    board = (await ann.tap(ready, label)).message!;
    return textOf(board);
  };
  const play = async (...labels: string[]) => {
    for (const label of labels) await tap(label);
    return textOf(board);
  };

  await tap('2. Skips and the end');
  expect(await tap('a2')).toMatch(/Tap any of the legal moves[^]*White skips a turn/);
  expect(await play('d2', 'Next')).toContain('White to move');
  expect(await play('f7', 'b2')).toMatch(/Solved[^]*You win, \d\d–\d+/);
  expect(await play('Next', 'e7')).toMatch(/You win, 19–0[^]*Next: \*\*Corners/);
  expect([ann.messages().length, bob.messages().length]).toEqual([1, 0]);
  expect(await tap('Lessons')).toContain('Skips and the end ✅');

  expect(await tap('13. Counting the end')).toContain('28 + 4 (`h4`) − 3 (`h3`) + 2 (`h2`) = 31');
  expect(await play('h3', 'h4')).toMatch(/Your discs: 28 \+ .* = 33\.[^]*You win, 33–31/);

  await play('Lessons', '18. The Stoner trap', 'h3');
  await discord.until(() => textOf(ann.messages().at(-1)!).includes('Now take your corner'));
  const other = squaresOn(ann.messages().at(-1)).find((name) => name !== 'h8')!;
  expect(await tap(other)).toMatch(/Missed[^]*The move was `h8`/);
  expect(await tap('Try again')).toContain('Spring the trap');
  await play('h3', 'h8', 'Next', 'd1', 'h1', 'Next');
  expect(await play('g7', 'f8', 'a8')).toContain('completes the last lesson');
});

test('a wrong tap is answered, and progress outlives a restart', async () => {
  const table = await setTable();
  const { ann } = table;
  const first = await ann.tap((await ann.type('/othello learn')).message, 'Start');
  const second = await ann.tap((await ann.tap(first.message, 'd3')).message, 'Next');
  const missed = await ann.tap(second.message, 'd6');
  expect(missed.text).toContain('The move was `f6`');
  await table.restart();

  expect((await ann.tap(missed.message, 'Try again')).text).toContain('Lesson 1: Flipping (2/3)');
  const menu = await ann.type('/othello learn');
  expect(menu.text).toContain('1. Flipping (1/3)');
  const corners = await ann.tap(menu.message, '3. Corners');
  const other = squaresOn(corners.message).find((name) => name !== LESSONS.corners[0]!.answers)!;
  expect(textOf(await verdictAfter(table, await ann.tap(corners.message, other)))).toMatch(
    /It (passes up|gives White) the corner/,
  );
  await table.discord.until(() => embedTitled(missed.current(), /^Left unfinished/));
});

test('lessons speak the member’s language', async () => {
  const { discord, channel } = await setTable();
  const yui = discord.member('yui', { locale: 'ja' }).in(channel);
  const lesson = await yui.tap((await yui.type('/othello learn')).message, '始める');
  expect(lesson.text).toContain('レッスン1：石の返し方');
});

test('the help page and a first loss, but no later one, point to the lessons', async () => {
  const table = await setTable();
  const { ann, channel } = table;
  async function lose() {
    await ann.type('/othello start level:classic');
    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
    return finalScore(table);
  }
  expect((await ann.type('/games help')).text).toMatch(/New to it\? <\/othello learn/);
  expect(await lose()).toContain('`/othello learn`');
  expect((await ann.tap(boardIn(channel), 'Lessons')).text).toContain('Learn Othello');
  expect(await lose()).not.toContain('learn');
});
