import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import {
  BOT_PERMISSIONS,
  controlsOf,
  labelsOf,
  textOf,
  type Message,
} from '../../src/stand-in/index.js';
import { expectRefusal, startDuel } from '../support/boards.js';
import { answerTo } from '../support/coach.js';
import { nimEntry } from '../support/nim/entry.js';
import { adminAt, changeSetting } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** Taps these in turn from the member's own door, and gives the last answer. */
async function walk(table: Table, member: Table['ann'], ...labels: string[]) {
  let turn = await member.type('/games home');
  for (const label of labels) turn = await member.tap(turn.message, label);
  return answerTo(table, turn);
}

const pickerFor = (page: Message, words: string) =>
  controlsOf(page).flatMap((it) =>
    'placeholder' in it && it.placeholder?.includes(words) ? it.placeholder : [],
  )[0];

test('two taps lead to a game, a daily, a puzzle and a lesson, and the channel sees none', async () => {
  const table = await setTable();
  for (const [page, label, words] of [
    ['Othello', 'Play', 'Black to move'],
    ['Mastermind', 'Play', '10 guesses left'],
    ['Dailies', 'Daily Othello', 'Exactly one move wins'],
    ['Dailies', 'Daily Mastermind', 'Daily Mastermind'],
    ['Puzzles', 'Othello puzzle', 'Puzzle rating'],
    ['Learn', 'Learn Othello', 'Lesson 1'],
    ['Learn', 'How to play', 'black pin'],
    ['Standings', 'Finished games', 'no finished games'],
    ['Standings', 'Today’s standings', 'Yet to finish'],
  ] as const) {
    expect(textOf(await walk(table, table.ann, page, label))).toContain(words);
  }
  expect(table.channel.messages()).toEqual([]);
});

test('Friends leads to a duel, a challenge, a race and a tournament', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  let page = await walk(table, ann, 'Friends');
  page = (await ann.tap(page, 'A duel’s time for each move: 5 min')).message!;
  expectRefusal(await ann.choose(page, ann, pickerFor(page, 'Othello')), 'against yourself');
  const duel = await ann.choose(page, bob, pickerFor(page, 'Othello'));
  expect([duel.message!.notified, duel.text]).toEqual([
    [bob.id],
    expect.stringMatching(/\*\*bob.*5 min/s),
  ]);
  const form = await ann.choose(page, bob, pickerFor(page, 'Mastermind'));
  expect((await ann.submit(form.modal, { code: 'rrgg' })).text).toContain('to Mastermind');
  for (const label of ['Race', 'Tournament']) {
    const lobby = await ann.tap(page, label);
    expect([lobby.ephemeral, labelsOf(lobby.message!)[0]]).toEqual([false, 'Join']);
  }
});

test('it keeps its buttons when games go to threads, and lists a duel before puzzles', async () => {
  const table = await setTable();
  const { ann, bob, channel, discord } = table;
  await ann.type('/othello puzzle');
  await ann.type('/mastermind puzzle');
  await startDuel(table);
  expect(textOf(await walk(table, ann))).toMatch(/^Pinflip\n.*Othello vs \*\*bob/);

  await changeSetting(table, 'Threads by default: on');
  const page = await walk(table, bob, 'Mastermind');
  await bob.tap(page, 'Play in the channel');
  await discord.until(() => channel.threads().length === 1);
  expect(labelsOf(channel.message(page)!)).toEqual(labelsOf(page));
});

test('a missing permission is told once, and not with every private board', async () => {
  const table = await setTable();
  table.channel.setBotPermissions(BOT_PERMISSIONS & ~Can.EmbedLinks);
  await walk(table, table.ann, 'Learn', 'Learn Othello');
  await walk(table, table.ann, 'Learn', 'Learn Mastermind');
  await table.quiet();
  expect(table.ann.messages().filter((it) => textOf(it).includes('Embed Links'))).toHaveLength(1);
});

test('it shows what waits and where the member stands, and remembers their choices', async () => {
  const table = await setTable();
  const { ann } = table;
  table.rigSecret('rbww');
  await ann.type('/mastermind daily rbww');
  const duel = await startDuel(table);
  await walk(table, ann, 'Mastermind', 'Size: 5 pegs, 8 colours');
  await table.restart();
  expect(textOf(await walk(table, ann, 'Mastermind', 'Play'))).toContain('5 pegs');

  const door = await walk(table, ann);
  expect(textOf(door)).toMatch(new RegExp(`Your move.* Othello vs ..bob.. \\S+/${duel.id}`));
  expect(textOf(door)).toMatch(/daily is solved · 🔥 1-day streak.*daily is waiting/s);
  expect(textOf(door)).toMatch(/trength.*Next lesson: Flipping/s);
  expect(labelsOf(door)[0]).toBe('Private Mastermind');
  expect((await ann.tap(door, labelsOf(door)[0]!)).text).toContain('12 guesses left');
});

test('a pinned door opens each member’s own, after a restart too, and help leads in', async () => {
  const table = await setTable({ games: [...GAMES, nimEntry] });
  const { ann, bob, channel } = table;
  expectRefusal(await ann.type('/games-admin home'), 'Manage Messages');
  const pinned = (await adminAt(table).type('/games-admin home')).message!;
  await table.restart();
  const puzzles = await bob.tap(pinned, 'Puzzles');
  expect([puzzles.ephemeral, labelsOf(puzzles.message!)]).toEqual([
    true,
    expect.arrayContaining(['Nim puzzle']),
  ]);
  expect(channel.messages().map(textOf)).toEqual([textOf(pinned)]);
  for (const command of ['help', 'about']) {
    const { message } = await ann.type(`/games ${command}`);
    expect(labelsOf((await ann.tap(message, 'Home')).message!)).toContain('Dailies');
  }
});
