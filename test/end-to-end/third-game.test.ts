import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { packageFile } from '../../src/core/package.js';
import { MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { nimEntry } from '../support/nim/entry.js';
import { adminAt } from '../support/play.js';
import { launchBot } from '../support/process.js';
import { setTable, strictStandIn, type Table } from '../support/table.js';

const games = [...GAMES, nimEntry];

const saying = ({ discord, channel }: Pick<Table, 'discord' | 'channel'>, words: string) =>
  discord.until(() => channel.messages().findLast((it) => textOf(it).includes(words)));

/** Ann and Bob have each taken one stick. */
async function openDuel(table: Table, options = '') {
  const { ann, bob } = table;
  const challenge = await ann.type(`/nim start @bob ${options}`);
  expect(challenge.text).toContain('to Nim.');
  const board = (await bob.tap(challenge.message, 'Accept')).message;
  return (await bob.tap((await ann.tap(board, '1')).message, '1')).message;
}

test('a duel is rated, on a leaderboard of its own', async () => {
  const table = await setTable({ games });
  const { ann, bob } = table;
  let board = await openDuel(table);
  expect((await bob.tap(board, '1')).text).toContain('not your turn');
  for (const [member, take] of [
    [ann, '3'],
    [bob, '1'],
    [ann, '3'],
  ] as const) {
    board = (await member.tap(board, take)).message;
  }

  expect(textOf(board!)).toMatch(/wins.*1500 → \*\*1662/s);
  expect((await bob.type('/games leaderboard nim')).text).toMatch(/Nim leaderboard.*1662.*1338/s);
  expect((await bob.type('/games leaderboard othello')).text).toContain('Nobody has a rating');
  expect((await ann.type('/games stats')).message!.embeds[0]!.fields).toMatchObject([
    { name: 'Nim' },
  ]);
  expect((await bob.tap(board, 'Rematch')).text).toContain('to Nim.');
});

test('a clock runs out', async () => {
  const table = await setTable({ games });
  await openDuel(table, 'clock:1');
  table.skip(2 * MINUTE);
  expect(textOf(await saying(table, 'ran out of time'))).toContain('1500 → **1338');
});

test('a move can be taken back, and a game given up', async () => {
  const table = await setTable({ games });
  const { ann, bob } = table;
  await openDuel(table);
  await ann.tap((await bob.type('/nim undo')).message, 'Accept');
  await saying(table, '8 sticks');
  const question = await bob.type('/nim resign');
  expect(question.text).toBe('Give up Nim vs **ann**?');
  await bob.tap(question.message, 'Yes, resign');
  expect(textOf(await saying(table, 'resigned'))).toContain('Not rated');
});

test('it has rated puzzles, and lessons whose progress is kept', async () => {
  const table = await setTable({ games });
  const { ann } = table;
  const puzzle = await ann.type('/nim puzzle');
  expect(puzzle.text).toMatch(/Nim puzzle\nPuzzle rating 1500.*2 sticks/s);
  const solved = await ann.type('/nim puzzle 2');
  expect(solved.text).toMatch(/Solved.*Take 2.*Puzzle rating 1[5-9]\d\d\*\* \(\+/s);
  expect((await ann.tap(solved.message, 'Next')).text).toContain('3 sticks');

  const first = await ann.tap((await ann.type('/nim learn')).message, 'Start');
  expect((await ann.tap(first.message, '1')).text).toContain('Solved');
  await table.restart();
  expect((await ann.type('/nim learn')).text).toContain('The last stick (1/2)');
  expect((await ann.type('/othello learn')).text).not.toContain('(1/');
});

test('help and the admin commands know of it', async () => {
  const table = await setTable({ games });
  await table.ann.type('/nim start');
  expect((await table.ann.type('/games help')).text).toMatch(/Take the last stick.*nim undo/s);
  expect((await adminAt(table).type('/games-admin list')).text).toContain('Nim');
  await adminAt(table).type('/games-admin end nim');
  expect(labelsOf(await saying(table, 'A moderator ended'))).toEqual(['Rematch']);
});

test('after a kill, the computer moves and the board is repaired', async () => {
  // Beside the built source, so that the bundle's own paths lead there.
  const program = packageFile('dist/test/support/nim/bot.js');
  await build({
    input: packageFile('test/support/nim/bot.ts'),
    external: /^\.\.\//,
    makeAbsoluteExternalsRelative: false,
    output: { file: program },
  });
  const discord = await strictStandIn();
  const channel = discord.channel();
  const ann = discord.member('ann').in(channel);
  const bot = await launchBot(discord, { program });
  const { message } = await ann.type('/nim start');
  const turn = await ann.tap(message, '2');
  await bot.kill();
  expect(textOf(turn.current()!)).toContain('7 sticks');

  await launchBot(discord, { program, folder: bot.folder });
  expect((await saying({ discord, channel }, '4 sticks')).id).toBe(message!.id);
});
