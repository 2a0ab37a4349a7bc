import { describe, expect, test } from 'vitest';
import { controlsOf, labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import {
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import {
  BLACK_SKIPS,
  boardSaying,
  playClassic,
  prefer,
  settledOn,
  withClassicReplies,
} from '../support/play.js';
import { answerTo } from '../support/coach.js';
import { setTable } from '../support/table.js';

const greyedOn = (message: Message | undefined) =>
  controlsOf(message!).flatMap((it) => (it.disabled && 'label' in it ? it.label : []));
const shapeOf = ({ components }: Message) => components.map((it) => it.components.length);

describe('a second tap', () => {
  test('within 400 ms plays no second move when the opponent is skipped', async () => {
    const table = await setTable();
    const moves = movesOf(BLACK_SKIPS);
    const board = await tapDuel(table, await startDuel(table), moves);
    const [square = ''] = squaresOn(board);

    expect((await table.bob.tap(board, square, { afterMs: 399 })).kind).toBe('acknowledge');
    await settledOn(table, moves);
    expect((await table.bob.tap(board, square, { afterMs: 1 })).kind).toBe('update');
    await settledOn(table, [...moves, square]);
  });

  test('undoes once', async () => {
    const table = await setTable();
    const { board } = await playClassic(table, ['d3', 'b3']);
    const undone = await table.ann.tap(board, 'Undo');
    expect((await table.ann.tap(undone.message, 'Undo', { afterMs: 150 })).kind).toBe(
      'acknowledge',
    );
    await settledOn(table, withClassicReplies(['d3']));
  });
});

describe('a control that acts once', () => {
  test('shares a daily, also after a restart', async () => {
    const table = await setTable();
    const { ann, channel } = table;
    table.rigSecret('rbww');
    const solved = await ann.type('/mastermind daily rbww');
    await Promise.all([1, 2].map(() => ann.tap(solved.message, 'Share')));
    await table.restart();
    await ann.tap(solved.message, 'Share');
    await table.quiet();
    expect(channel.messages()).toHaveLength(1);
    expect(greyedOn(solved.current())).toEqual(['Shared']);
  });

  test('opens a thread', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    await ann.type('/mastermind start');
    const offer = await bob.type('/mastermind start');
    await Promise.all([1, 2, 3].map(() => bob.tap(offer.message, 'Play in a thread')));
    await discord.until(() => channel.threads()[0]?.messages()[0]);
    await table.quiet();
    expect(channel.threads()).toHaveLength(1);
    expect(greyedOn(offer.current())).toEqual(['Play in a thread', 'Play in private']);
  });

  test('asks to undo, and takes the first answer', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    const board = await tapDuel(table, await startDuel(table), ['d3']);
    const request = (await ann.tap(board, 'Undo')).message;
    await discord.until(() => greyedOn(channel.message(board)).includes('Asked'));
    expectRefusal(await ann.tap(board, 'Undo'), 'already asked');

    await bob.tap(request, 'Decline');
    expectRefusal(await bob.tap(request, 'Accept'), 'The move stands');
    expectRefusal(await ann.type('/othello undo'), 'already asked');
    await discord.until(() => labelsOf(channel.message(board)!).includes('Undo'));
  });
});

describe('the pad', () => {
  async function openPad() {
    const table = await setTable();
    table.rigSecret('bbbb');
    const board = (await table.ann.type('/mastermind guess yyyy')).message;
    return { ...table, table, pad: (await table.ann.tap(board, 'Guess')).message! };
  }

  test('keeps every tap, in order, when they outrun a slow link', async () => {
    const { ann, pad, channel, discord, table } = await openPad();
    expect(pad.content).toMatch(/\n\*\*1\.\*\* .*`yyyy`.*\n.*9 guesses left/);
    discord.faults.setLatency({ min: 5, max: 60 });
    const keys = ['red', 'red', 'green', 'white', 'dark'];
    await Promise.all(keys.map((key) => ann.tap(pad, key, { afterMs: 50 })));
    await discord.until(() => channel.message(pad)?.content.includes('`rrgw`'));
    await table.quiet();
    const submitted = await ann.tap(channel.message(pad), 'Submit');
    expect(submitted.text).toMatch(/2\.\*\* .*`rrgw`.*\n.*8 guesses left/);
  });

  test('keeps its pegs through a restart', async () => {
    const { ann, pad, table } = await openPad();
    const started = await ann.tap(pad, 'green');
    await table.restart();
    expect((await ann.tap(started.message, 'red')).text).toContain('`gr`');
  });
});

test('a board keeps its rows and lines while the computer thinks, and from turn to turn', async () => {
  const table = await setTable();
  const { board } = await playClassic(table, ['d3', 'b3']);
  const shown = table.discord.writesTo(board).map(({ message }) => message!);
  const linesOf = ({ embeds }: Message) => embeds[0]!.description!.split('\n').length;

  expect(new Set(shown.map((it) => `${shapeOf(it).length} ${linesOf(it)}`)).size).toBe(1);
  expect(textOf(shown[1]!)).toContain('is thinking');
  expect([shapeOf(shown[1]!), labelsOf(shown[1]!)]).toEqual([shapeOf(shown[0]!), []]);
});

describe('a hint', () => {
  test('in Othello plays a move once, and the computer answers on the board', async () => {
    const table = await setTable();
    const { board } = await playClassic(table, []);
    const asked = await table.ann.tap(board, 'Hint');
    const hint = await table.discord.until(
      () => squaresOn(asked.current()).length > 0 && asked.current(),
    );
    await table.ann.tap(hint, 'd3');

    await table.discord.until(() => asked.current() === undefined);
    expect((await settledOn(table, withClassicReplies(['d3']))).id).toBe(board.id);
    expectRefusal(await table.ann.tap(hint, 'c4'), 'moved on');
  });

  test('in Mastermind plays its guess', async () => {
    const table = await setTable();
    table.rigSecret('rbww');
    await table.ann.type('/mastermind start');
    const first = await answerTo(table, await table.ann.type('/mastermind hint'));
    const hint = await answerTo(table, await table.ann.tap(first, labelsOf(first)[0]!));
    const [label = ''] = labelsOf(hint);
    expect(label).toMatch(/^Guess /);
    expect((await table.ann.tap(hint, label)).text).toContain('You played');
    expect(textOf(await boardSaying(table, '9 guesses left'))).toContain(
      `1. \`${label.slice(-4)}\``,
    );
  });
});

test('a text board says the game in sentences, and the squares on request', async () => {
  const table = await setTable();
  const { ann } = table;
  await prefer(ann, 'Text boards');
  await ann.tap((await ann.type('/othello start level:classic')).message, 'd3');
  const board = await boardSaying(table, 'White played');

  expect(textOf(board)).toContain(
    'Black played d3 and flipped d4.\nWhite played c3 and flipped d4.\n' +
      'Score: Black 3, White 3.\nLegal moves: b3, c4, e6, f5\n**Black to move.**',
  );
  expect(textOf(board)).not.toContain('```');
  expectRefusal(
    await ann.tap(board, 'Squares'),
    'Black has 3: d3, e4, d5. White has 3: c3, d4, e5.',
  );
  expect((await ann.type('/othello board as:text')).text).toContain('3 . * O X . . . .');

  table.rigSecret('rrgg');
  expect((await ann.type('/mastermind guess rrgg')).text).toContain('(red, red, green, green)');
  expect(await finalScore(table)).toContain('The code was `rrgg`');
});
