import { expect, test } from 'vitest';
import { LESSONS } from '../../src/games/othello/practice/lesson-tasks.js';
import { TOPICS } from '../../src/games/othello/practice/topics.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { embedTitled, finalScore, boardIn, squaresOn } from '../support/boards.js';
import { verdictAfter } from '../support/practice.js';
import { setTable } from '../support/table.js';

test('the whole course is played by taps in one private message', async () => {
  const { ann, bob } = await setTable();
  let board = (await ann.tap((await ann.type('/othello learn')).message, 'Start')).message!;
  for (const { answers } of TOPICS.flatMap((topic) => LESSONS[topic])) {
    board = (await ann.tap(board, answers.slice(-2))).message!;
    expect(board.embeds.at(-1)!.title).toMatch(/^Solved/);
    if (labelsOf(board).includes('Next')) board = (await ann.tap(board, 'Next')).message!;
  }
  expect(textOf(board)).toContain('completes the last lesson');
  expect([ann.messages().length, bob.messages().length]).toEqual([1, 0]);
  expect((await ann.tap(board, 'Lessons')).text.match(/✅/g)).toHaveLength(TOPICS.length);
});

test('a wrong tap is answered, and progress outlives a restart', async () => {
  const table = await setTable();
  const { ann } = table;
  const first = await ann.tap((await ann.type('/othello learn')).message, 'Start');
  const second = await ann.tap((await ann.tap(first.message, 'd3')).message, 'Next');
  const { answers } = LESSONS.flipping[1]!;
  const wrong = squaresOn(second.message).find((name) => name !== answers)!;
  const missed = await ann.tap(second.message, wrong);
  expect(missed.text).toMatch(
    new RegExp(`Discs flipped: \\d with \`${wrong}\`, and \\d with \`${answers}\``),
  );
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
