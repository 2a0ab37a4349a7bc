import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { soundMoves } from '../../src/games/othello/engine/refute.js';
import { othello } from '../../src/games/othello/game.js';
import type { Position } from '../../src/games/othello/rules.js';
import { formatSquare, SQUARES } from '../../src/games/othello/square.js';
import { labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { expectRefusal, movesOf, squaresOn, startDuel, tapDuel } from '../support/boards.js';
import { WIPEOUT } from '../support/play.js';
import { offering, SQUARE, verdictAfter } from '../support/practice.js';
import { setTable } from '../support/table.js';

const engine = createEngine();

/** A drill lists its moves, which run ahead of its picture. Other boards are read from the alt text. */
function positionOn(board: Message): Position {
  const [, moves] = /`(f5 .*)`/.exec(textOf(board)) ?? [];
  if (moves) return othello.start({ opening: moves.split(' ') }).position;
  const [black, white] = board.files[0]!.description!.split(/White has|Last move/);
  const cells = SQUARES.map(formatSquare).map((name) =>
    black!.includes(name) ? 'black' : white!.includes(name) ? 'white' : null,
  );
  return { cells, turn: 'white' };
}

const soundOn = (board: Message) => soundMoves(engine, positionOn(board)).map(formatSquare);

const unsoundOn = (board: Message) => squaresOn(board).find((it) => !soundOn(board).includes(it))!;

test('a member’s reviewed mistakes come back at growing intervals, until they are learnt', async () => {
  const table = await setTable();
  const { ann, bob, eve } = table;
  const train = async () => offering(table, await bob.type('/othello train'), SQUARE);
  const answer = async (board: Message, square = soundOn(board)[0]!) =>
    verdictAfter(table, await bob.tap(board, square));
  async function clear(due: number) {
    let board = await train();
    for (let left = due; ; left -= 1) {
      expect(textOf(board)).toContain(`Training (${left} due)`);
      const verdict = await answer(board);
      if (left === 1) return textOf(verdict);
      board = await offering(table, await bob.tap(verdict, 'Next'), SQUARE);
    }
  }
  const wait = (text: string) => Number(/<t:(\d+):R>/.exec(text)![1]) * 1000 - table.now();

  await tapDuel(table, await startDuel(table), movesOf(WIPEOUT));
  await offering(table, await eve.type('/othello review'), /^Retry$/);
  expectRefusal(await bob.type('/othello train'), 'no mistakes');
  await offering(table, await bob.type('/othello review'), /^Retry$/);
  for (const other of [ann, eve]) expectRefusal(await other.type('/othello train'), 'no mistakes');
  await table.restart();

  const stats = await offering(table, await eve.type('/games stats @bob'), /^Lesson: /);
  const [, topic] = /in 1 reviewed game\nOpening \d+\.\d\nCosts most: (.*) \(/.exec(textOf(stats))!;
  expect(labelsOf(stats)).toEqual([`Lesson: ${topic}`, `Puzzles: ${topic}`]);
  expect((await eve.tap(stats, `Lesson: ${topic}`)).text).toContain(`${topic} (1/3)`);
  expect((await eve.tap(stats, `Puzzles: ${topic}`)).text).toContain('Puzzle rating 1500');

  const door = await bob.type('/games home');
  expect(door.text).toContain('Training (3 due)');
  const puzzles = await bob.tap(door.message, 'Puzzles');
  const first = await offering(
    table,
    await bob.tap(puzzles.message, 'My Othello mistakes'),
    SQUARE,
  );
  // These are the moves that Bob answered, as they were played.
  expect(first.files[0]!.description).not.toMatch(/Last move: (b3|e1|d7)/);
  const missed = textOf(await answer(first, unsoundOn(first)));
  expect(missed).toMatch(/Missed[^]*worse than/);
  expect(Math.round(wait(missed) / MINUTE)).toBe(10);
  table.skip(11 * MINUTE);

  for (const days of [1, 3, 7]) {
    expect(Math.round(wait(await clear(3)) / DAY)).toBe(days);
    expectRefusal(await bob.type('/othello train'), 'None of your mistakes is due');
    table.skip(days * DAY + MINUTE);
  }
  expect(await clear(3)).toContain('You have learnt this one');
  await offering(table, await bob.type('/othello review'), /^Retry$/);
  expectRefusal(await bob.type('/othello train'), 'no mistakes');
});

test('an opening is drilled with either colour, but not during a duel in it', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  expectRefusal(await ann.type('/othello train opening:Lion'), 'No opening is called `Lion`');
  const opened = await ann.type('/othello train opening:tiger colour:white');
  let board = await offering(table, opened, SQUARE);
  expect(textOf(board)).toMatch(/Tiger\n`f5 d6 c3 d3 c4`[^]*White to move/);

  let moves = 0;
  for (; !textOf(board).includes('Solved'); moves += 1) {
    const before = textOf(board);
    const turn = await ann.tap(board, soundOn(board).at(-1)!);
    board = await discord.until(() => {
      const text = textOf(turn.current()!);
      return text !== before && /White to move|Solved/.test(text) && turn.current();
    });
  }
  expect(moves).toBeGreaterThanOrEqual(2);

  board = await offering(table, await ann.tap(board, 'As Black'), SQUARE);
  expect(textOf(board)).toMatch(/`f5 d6 c3 d3 c4 ..`[^]*Black to move/);
  const missed = await verdictAfter(table, await ann.tap(board, unsoundOn(board)));
  expect(textOf(missed)).toMatch(/Missed[^]*discs worse than/);
  expect(labelsOf(missed).slice(0, 2)).toEqual(['Again', 'As White']);

  await tapDuel(table, await startDuel(table), movesOf('f5d6c3d3c4f4'));
  expectRefusal(await ann.type('/othello train opening:tiger colour:white'), 'against a member');
});
