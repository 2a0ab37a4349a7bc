import { expect, test } from 'vitest';
import { HOUR } from '../../src/core/time.js';
import { labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { embedTitled, expectRefusal, squaresOn } from '../support/boards.js';
import { prefer } from '../support/play.js';
import { puzzleOn, solve, verdictAfter } from '../support/practice.js';
import { setTable } from '../support/table.js';

const ratingOn = (message?: Message) => Number(/Puzzle rating (\d+)/.exec(textOf(message!))![1]);
const wrongMoveOn = (board?: Message) =>
  squaresOn(board).find((name) => !puzzleOn(board).answers[0]!.includes(name))!;

test('solving raises the rating, and Next brings harder puzzles to the same message', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  let board = (await ann.type('/othello puzzle')).message!;
  const { id } = board;
  expect(ratingOn(board)).toBe(1500);
  const seen = [];
  for (let round = 0; round < 5; round += 1) {
    const [puzzle, before] = [puzzleOn(board), ratingOn(board)];
    expect(Math.abs(puzzle.difficulty - before)).toBeLessThan(150);
    seen.push(puzzle);
    const solved = await solve(table, board);
    expect(solved.embeds.at(-1)!.title).toMatch(/^Solved/);
    expect(ratingOn(solved)).toBeGreaterThan(before);
    board = (await ann.tap(solved, 'Next')).message!;
    expect([board.id, ratingOn(board)]).toEqual([id, ratingOn(solved)]);
  }
  expect(seen.some(({ answers }) => answers.length > 1)).toBe(true);
  await table.quiet();
  expect(ann.messages().map(squaresOn)).toEqual([squaresOn(board)]);
  expect(bob.messages()).toEqual([]);
  expect((await bob.type('/games stats @ann')).text).toContain('(5 solved, 0 missed)');
});

test('a puzzle outlives a restart, takes typed moves, and says why one misses', async () => {
  const table = await setTable();
  const { ann } = table;
  const first = await ann.type('/othello puzzle square:d3');
  await table.discord.until(() => first.followUps().some((it) => /not played/.test(it.content)));
  await table.restart();

  const board = (await ann.type('/othello puzzle')).message;
  expect(puzzleOn(board)).toEqual(puzzleOn(first.message));
  expect(labelsOf((await ann.type('/games mine')).message!)).toEqual(['Othello puzzle']);
  expectRefusal(await ann.type('/othello hint'), 'no hints');
  expectRefusal(await ann.type('/othello undo'), 'no undo');
  expectRefusal(await ann.type('/othello puzzle d4'), 'already taken');

  const wrong = wrongMoveOn(board);
  const missed = await verdictAfter(table, await ann.type(`/othello move ${wrong}`));
  expect(missed.embeds.at(-1)!.title).toMatch(/^Missed/);
  const better = puzzleOn(board).answers[0]![0];
  expect(textOf(missed)).toMatch(
    new RegExp(`\`${wrong}\` is (about )?\\d+ discs worse than \`${better}\`.\\n(It|Best play)`),
  );
  expect(missed.files[0]!.description).toContain(`Numbered in order: ${wrong}`);
  expect(ratingOn(missed)).toBeLessThan(1500);
  expect(labelsOf(missed)).toEqual(['Next', expect.stringMatching(/^Lesson: /), 'Analyse']);
  expect(table.bob.messages()).toEqual([]);
});

test('giving up is a miss, and walking away costs nothing', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  const left = (await ann.type('/othello puzzle')).message;
  table.skip(HOUR + 1000);
  await table.quiet();
  const next = await ann.type('/othello puzzle');
  expect(puzzleOn(next.message)).not.toEqual(puzzleOn(left));
  expect(ratingOn(next.message)).toBe(1500);

  await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
  const verdict = await discord.until(() => embedTitled(next.current(), /^Missed/));
  expect(verdict.description).toContain(
    `The move was \`${puzzleOn(next.message).answers[0]![0]}\``,
  );
  expect(ratingOn(next.current())).toBeLessThan(1500);
});

test('text boards show a puzzle, and forgetting erases its rating', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  await solve(table, (await ann.type('/othello puzzle')).message!);
  await prefer(ann, 'Text boards');
  const board = await ann.type('/othello puzzle');
  expect([board.message!.files, ratingOn(board.message) > 1500]).toEqual([[], true]);
  expect(board.text).toMatch(/Black has \d+: [a-h][1-8]/);
  expect((await ann.type('/othello board as:text')).text).toMatch(/Puzzle rating[^]*a b c d/);

  const forgetting = await ann.tap((await ann.type('/games forget')).message, 'forget-confirm');
  await discord.until(() => forgetting.current()?.content.startsWith('Done'));
  expect(ratingOn((await ann.type('/othello puzzle')).message)).toBe(1500);
});

test('a theme takes an open puzzle’s place for nothing, and Next keeps to it', async () => {
  const table = await setTable();
  const { ann } = table;
  await ann.type('/othello puzzle');
  const first = (await ann.type('/othello puzzle theme:wedges')).message!;
  expect([puzzleOn(first).theme, textOf(first)]).toEqual([
    'wedges',
    expect.stringContaining('rating 1500'),
  ]);
  const solved = await solve(table, first);
  expect(textOf(solved)).toContain('Theme: Wedges');
  const next = puzzleOn((await ann.tap(solved, 'Next')).message);
  expect(next.theme).toBe('wedges');
  expect(next.moves).not.toEqual(puzzleOn(first).moves);
});
