import { expect, test } from 'vitest';
import { othelloEntry } from '../../commands/othello/index.js';
import { labelsOf, textOf, type Message, type Turn } from '../../src/stand-in/index.js';
import {
  boardIn,
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { WIPEOUT } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** Black is to move, with 17 empty squares. */
const ENDING =
  'f5f6c4f4g5c3g4d6c5b4a4e3d7e6g6c6e2e7b6f7f8d8c7b5a5d3c2b3a2a3c8b8b7a1a6a8f2d2e8a7h3h4c1';

/** The board of a turn, once it shows these words and has its values. */
const boardWith = ({ discord }: Table, turn: Turn, words: string) =>
  discord.until(() => {
    const message = turn.current();
    return message && textOf(message).includes(words) && !textOf(message).includes('…') && message;
  });

test('a member walks, branches, returns, exports and plays on, across a restart', async () => {
  const table = await setTable();
  const { ann, eve, discord } = table;
  const tap = async (board: Message, label: string, words: string) =>
    boardWith(table, await ann.tap(board, label), words);

  const opened = await ann.type('/othello analyse from:f5d6c3d3c4');
  let board = await boardWith(table, opened, 'Analysis: move 6');
  expect([opened.ephemeral, eve.messages()]).toEqual([true, []]);
  expect(textOf(board)).toMatch(/Opening: Tiger[^]*White to move[^]*Best line: `[^]*estimates/);
  for (const square of squaresOn(board))
    expect(textOf(board)).toMatch(new RegExp(`\`${square}\` [+−-]?\\d`));

  board = await tap(board, 'Back', 'The game went on with `c4`');
  const atOnce = await ann.tap(board, 'c5');
  expect(atOnce.text).toMatch(/Your line, from move 5: `c5`[^]*Best line: …/);
  board = await boardWith(table, atOnce, 'Analysis: move 6');
  await table.restart();
  const reply = squaresOn(board)[0]!;
  board = await tap(board, reply, `from move 5: \`c5 ${reply}\``);
  board = await tap(board, 'Back', 'from move 5: `c5`');
  expect((await ann.tap(board, 'Export')).text).toContain('\nf5d6c3d3c5\n');
  const game = await discord.offering(await ann.tap(board, 'Play on'), /^Resign$/);
  expect(textOf(game)).toMatch(/`c5`[^]*White to move/);
  board = await tap(board, 'Forward', `\`c5 ${reply}\``);
  board = await tap(board, 'As played', 'The game went on with `c4`');
  await tap(board, 'Forward', 'Opening: Tiger');

  const ending = await boardWith(table, await ann.type(`/othello analyse from:${ENDING}`), 'exact');
  expect(textOf(ending)).toMatch(/`b1` .14, `d1` .20[^]*`g2` .42/);
  expectRefusal(await ann.type('/othello analyse from:f5f5'), 'f5');
});

test('quick taps all count, a square tapped twice is played once, and none is refused', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  const opened = await ann.type('/othello analyse from:f5f6c4f4g5c3g4d6c5b4a4e3d7e6g6c6');
  const first = await boardWith(table, opened, 'move 17');
  discord.faults.setLatency({ min: 5, max: 80 });
  await Promise.all([1, 2, 3, 4].map(() => ann.tap(first, 'Back')));
  const board = await boardWith(table, opened, 'Analysis: move 13');
  await Promise.all([1, 2].map(() => ann.tap(board, 'd7')));
  await boardWith(table, opened, 'Analysis: move 14');
  await table.restart();
  expect(ann.messages().map(textOf)).toEqual([expect.stringContaining('Analysis: move 14')]);
});

test('typed commands go to the analysis board, and leave a duel alone', async () => {
  const table = await setTable();
  const { ann, eve } = table;
  await startDuel(table);
  const seenByOthers = eve.messages().map(textOf);
  const type = async (line: string, words: string) => boardWith(table, await ann.type(line), words);

  await type('/othello analyse', 'move 1');
  await type('/othello move d3', 'White to move');
  await type('/othello move c5', 'from move 1: `d3 c5`');
  expectRefusal(await ann.type('/othello move a1'), 'Othello analysis');
  const undone = await type('/othello undo', 'Analysis: move 2');
  await boardWith(table, await ann.tap(undone, 'Forward'), '`d3 c5`');
  expect((await ann.type('/othello export')).text).toMatch(/Up to this position[^]*\nd3c5\n/);
  await type('/othello hint', 'Analysis: move 3');
  expect((await ann.type('/othello board as:text')).text).toContain('Best line: `');

  expect((await ann.type('/games home')).text).not.toContain('analysis');
  const mine = await ann.type('/games mine');
  expect(mine.text).toContain('Open · Othello analysis');
  await boardWith(table, await ann.tap(mine.message, 'Othello analysis'), 'Analysis: move 3');
  expect((await ann.type('/othello resign')).text).toBe('Closed.');
  expect(eve.messages().map(textOf)).toEqual(seenByOthers);
  expect((await ann.type('/games history')).text).not.toContain('analysis');
  expect(await ann.type('/othello move f5')).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining('Black played `f5`'),
  });
});

test('a line may reach the end and come back, and a closed board opens again', async () => {
  const table = await setTable();
  const { ann } = table;
  const last = movesOf(WIPEOUT).at(-1)!;
  const opened = await ann.type(`/othello analyse from:${WIPEOUT.slice(0, -2)}`);
  await boardWith(table, opened, 'move 9');
  const end = await boardWith(table, await ann.type(`/othello move ${last}`), 'the end');
  expectRefusal(await ann.type('/othello move a1'), 'Neither side can move');
  const before = await boardWith(table, await ann.tap(end, 'Back'), 'move 9');
  const closed = await boardWith(table, await ann.tap(before, 'Close'), 'Closed.');
  const again = await boardWith(table, await ann.tap(closed, 'Analyse'), 'move 9');
  await boardWith(table, await ann.tap(again, 'Forward'), 'the end');
});

test('values beyond the allowance are refused, and come once the board is shown again', async () => {
  let isSpending = true;
  const afterShown: typeof othelloEntry.afterShown = (interaction, context, match) => {
    for (let hasMore = isSpending; hasMore;) {
      const taken = context.quotas.take(interaction.user.id, 100);
      if (taken.ok) taken.value();
      hasMore = taken.ok;
    }
    return othelloEntry.afterShown!(interaction, context, match);
  };
  const table = await setTable({ games: [{ ...othelloEntry, afterShown }] });
  const { ann, discord } = table;
  const opened = await ann.type('/othello analyse from:f5d6');
  await discord.until(() => ann.messages().some((it) => textOf(it).includes('a lot of analysis')));
  expect(textOf(opened.current())).toContain('Best line: …');
  isSpending = false;
  await table.restart();
  await boardWith(table, await ann.type('/othello board'), 'Analysis: move 3');
});

test('a duel is not analysed until it is over, and then from its board and its review', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  const moves = movesOf(WIPEOUT);
  const duel = await startDuel(table);
  await tapDuel(table, duel, moves.slice(0, 7));
  const from = (count: number) => `/othello analyse from:${moves.slice(0, count).join('')}`;
  expectRefusal(await bob.type(from(7)), 'playing against a member');
  // Nor is it reached by walking there.
  await boardWith(table, await bob.type(from(2)), 'move 3');
  for (const square of moves.slice(2, 6)) await bob.type(`/othello move ${square}`);
  const reached = await bob.type(`/othello move ${moves[6]}`);
  await discord.until(() =>
    reached.followUps().some((it) => textOf(it).includes('against a member')),
  );
  expect(textOf(reached.current())).toContain('Best line: …');
  await bob.tap(reached.current(), 'Close');
  await bob.type(`/othello move ${moves[7]}`);
  await ann.type(`/othello move ${moves[8]}`);

  await finalScore(table);
  const end = await boardWith(table, await bob.tap(boardIn(table.channel), 'Analyse'), 'the end');
  await boardWith(table, await bob.choose(end, 'Move 4'), `went on with \`${moves[3]}\``);

  const review = await discord.offering(await bob.type('/othello review'), /^Move \d/);
  const label = labelsOf(review)[0]!;
  const step = await discord.offering(await bob.tap(review, label), /^Analyse$/);
  await boardWith(table, await bob.tap(step, 'Analyse'), `Analysis: ${label.toLowerCase()}`);
});

test('a puzzle is analysed once it is over, from where it was set', async () => {
  const table = await setTable();
  const { ann } = table;
  const { message: puzzle } = await ann.type('/othello puzzle');
  expect(labelsOf(puzzle!)).not.toContain('Analyse');
  const asked = await ann.tap(puzzle, 'Resign');
  await ann.tap(asked.message, 'Yes, resign');
  const verdict = await table.discord.until(() =>
    ann.messages().find((it) => labelsOf(it).includes('Analyse')),
  );
  const board = await boardWith(table, await ann.tap(verdict, 'Analyse'), 'Best line');
  expect(squaresOn(board).sort()).toEqual(squaresOn(puzzle).sort());
});

test('a best line that passes through a duel is withheld', async () => {
  const table = await setTable();
  const { ann, eve, discord } = table;
  const before = 'f5f6c4f4g5c3g4d6';
  const seen = await boardWith(table, await eve.type(`/othello analyse from:${before}`), 'move 9');
  const best = /Best line: `(.. .. ..)/.exec(textOf(seen))![1]!.replaceAll(' ', '');
  await startDuel(table, `from:${before}${best}`);

  const opened = await ann.type(`/othello analyse from:${before}`);
  await discord.until(() => opened.followUps().some((it) => textOf(it).includes('a member')));
  expect(textOf(opened.current())).toContain('Best line: …');
});
