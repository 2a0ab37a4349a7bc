import { expect, test } from 'vitest';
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

test('the last of several quick taps is what stays on the board', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  const opened = await ann.type('/othello analyse from:f5f6c4f4g5c3g4d6c5b4a4e3d7e6g6c6');
  await boardWith(table, opened, 'move 17');
  discord.faults.setLatency({ min: 5, max: 80 });
  let last = opened;
  for (let step = 0; step < 4; step += 1) last = await ann.tap(opened.current(), 'Back');
  const [title = ''] = /Analysis: move \d+/.exec(last.text) ?? [];
  await boardWith(table, opened, title);
  await table.restart();
  expect(ann.messages().map(textOf)).toEqual([expect.stringContaining(title)]);
});

test('a duel is not analysed until it is over, and then from its board and its review', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  const moves = movesOf(WIPEOUT);
  const duel = await startDuel(table);
  await tapDuel(table, duel, moves.slice(0, 7));
  const from = (count: number) => `/othello analyse from:${moves.slice(0, count).join('')}`;
  expectRefusal(await bob.type(from(7)), 'playing against a member');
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
