import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, finalScore } from '../support/boards.js';
import { boardSaying } from '../support/play.js';
import { setTable } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const GRID = 'a b c d e f g h';

test('where uploads are refused, boards are text and every command is answered', async () => {
  const table = await setTable();
  const { discord, channel, ann } = table;
  const { message } = await ann.type('/othello start level:classic');
  expect(message!.embeds[0]!.image).toMatchObject({ description: message!.files[0]!.description });

  discord.server().setLimits({ noUploads: true });
  expect((await ann.tap(message, 'd3')).text).toContain(GRID);
  expect(textOf(await boardSaying(table, 'Black to move'))).toContain(GRID);
  expect((await ann.type('/mastermind guess rrgg')).text).toContain('`rrgg`');
  expect(discord.requests.filter(({ code }) => code === 400001)).toHaveLength(1);

  await ann.type('/othello start level:classic thread:true');
  await boardSaying(table, GRID, await discord.until(() => channel.threads()[0]));
  expect((await ann.type('/games help')).text).toContain('refuses my uploads');

  const shy = discord.member('shy', { filtersFiles: true });
  expect((await shy.in(shy.dm()).type('/othello start level:classic')).text).toContain(GRID);
});

test('a thread whose name is refused gets a plain one', async () => {
  const table = await setTable();
  const { discord, channel } = table;
  const badWords = { ann: 'badWord', bob: 'autoMod', eve: 'discoveryWord' } as const;
  discord.server().setLimits({ badWords });
  for (const member of [table.ann, table.bob, table.eve])
    await member.type('/mastermind start thread:true');
  await discord.until(() => channel.threads().filter(boardIn).length === 3);

  const { start } = await openTournament(table, ['ann', 'kim', 'lee', 'max']);
  await start();
  await discord.until(() => channel.threads().filter(boardIn).length === 5);
  const names = channel.threads().map(({ name }) => name.replace(/:.*/, ''));
  expect(names.toSorted()).toEqual([
    'Mastermind',
    'Mastermind',
    'Mastermind',
    'Othello tournament',
    'Round 1',
  ]);
  // The standings link to a tournament's threads, and nothing else leads to the others.
  await discord.until(() => channel.threadNotices().length === 3);
});

test('with no thread to be had, a member hears why and may play here', async () => {
  const table = await setTable();
  const { discord, channel, ann } = table;
  const ask = async () =>
    discord.offering(await ann.type('/mastermind start pegs:5 thread:true'), /Play here/);

  discord.server().setLimits({ activeThreads: 0 });
  expect(textOf(await ask())).toContain('as many active threads');
  discord.server().setLimits({ badWords: { Mastermind: 'autoMod' } });
  expect(textOf(await ask())).toContain('AutoMod');
  discord.server().setLimits({ noThreadsUntil: table.now() + 4 * MINUTE });
  const offer = await ask();
  const until = Number(/<t:(\d+):R>/.exec(offer.content)![1]) * 1000;
  expect(Math.round((until - table.now()) / MINUTE)).toBe(4);

  await ann.tap(offer, 'Play here');
  expect(textOf(boardIn(channel)!)).toContain('5 pegs');
});

test('a tournament says why its threads wait, and opens them when it may', async () => {
  const table = await setTable();
  const { discord } = table;
  const { start, games, standings } = await openTournament(table, ['ann', 'bob']);
  discord.server().setLimits({ noThreadsUntil: table.now() + 4 * MINUTE, activeThreads: 0 });
  await start();
  await standings(/how fast I may open threads.*<t:\d+:R>/);
  table.skip(3 * MINUTE);
  await table.quiet();
  expect(discord.requests.filter(({ path }) => path.endsWith('/threads'))).toHaveLength(1);

  table.skip(2 * MINUTE);
  await standings('as many active threads');
  discord.server().setLimits({});
  table.skip(MINUTE);
  await games(1);
  expect(textOf(await standings('Games in play'))).not.toContain('⚠️');
});

test('a thread of ours is archived soon after its game, and a day after it is revived', async () => {
  const table = await setTable();
  const { discord, channel, ann, bob } = table;
  const foreign = channel.addThread('Chat', { archiveMinutes: 10_080 });
  await ann.type('/mastermind start thread:true');
  const thread = await discord.until(() => channel.threads().find(boardIn));
  const isArchivedAfter = async (ms: number) => {
    table.skip(ms);
    await table.quiet();
    return thread.isArchived();
  };
  expect(await isArchivedAfter(11 * MINUTE)).toBe(false);

  const asked = await ann.in(thread).type('/mastermind resign');
  await ann.in(thread).tap(asked.message, labelsOf(asked.message!)[0]!);
  await finalScore(table, thread);
  await table.restart();
  expect(await isArchivedAfter(9 * MINUTE)).toBe(false);
  expect(await isArchivedAfter(MINUTE)).toBe(true);

  bob.in(thread).say('Well played');
  expect(await isArchivedAfter(60 * MINUTE)).toBe(false);
  expect(await isArchivedAfter(DAY)).toBe(true);
  expect(foreign.isArchived()).toBe(false);
});
