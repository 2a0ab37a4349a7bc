import { expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { movesOf, startDuel, tapDuel } from '../support/boards.js';
import { newSqlite, onBothDatabases } from '../support/databases.js';
import { adminAt, changeSetting, RATED_WIPEOUT } from '../support/play.js';
import { solve, verdictAfter } from '../support/practice.js';
import { setTable, type Table } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const WEDNESDAY = Date.parse('2027-03-03T12:00Z');
const WEEK = 7 * DAY;

async function withResults(DATABASE_URL: string) {
  const table = await setTable({ startAt: WEDNESDAY, environment: { DATABASE_URL } });
  const results = table.discord.channel('results');
  const admin = adminAt(table);
  await admin.choose((await admin.type('/games-admin settings')).message, results, 'Daily results');
  const recaps = () => results.messages().filter((it) => textOf(it).includes('The week of'));
  return { table, results, recaps };
}

async function win(table: Table, winner: Table['ann'], loser: Table['ann']) {
  const { message } = await winner.type(`/othello start @${loser.name}`);
  const board = (await loser.tap(message, 'Accept')).message!;
  await tapDuel({ ...table, ann: winner, bob: loser }, board, movesOf(RATED_WIPEOUT));
}

onBothDatabases((newDatabase) => {
  test('a week is told once, with nobody pinged, and a quiet one is not', async () => {
    const { table, results, recaps } = await withResults(await newDatabase());
    const { ann, bob, eve, discord } = table;
    await tapDuel(table, await startDuel(table), movesOf(RATED_WIPEOUT));
    await win(table, eve, ann);
    const event = await openTournament(table, ['ann', 'bob'], 'season:_Spring_');
    await event.start();
    await (await event.games(1))[0]!.resign('ann');
    await event.standings('Final');
    table.rigSecret('rbww');
    await bob.type('/mastermind daily rbww');
    const puzzle = await ann.type('/othello puzzle');
    await solve(table, puzzle.message!);
    await verdictAfter(table, puzzle);

    table.skip(4 * DAY);
    await table.quiet();
    expect(recaps()).toEqual([]);
    discord.faults.once('reset', { when: ({ method }) => method === 'POST' });
    table.skip(DAY);
    await table.quiet();
    const recap = await discord.until(() => recaps()[0]);
    expect(recap.embeds[0]).toMatchObject({
      title: 'The week of 2027-03-01 to 2027-03-07',
      fields: [
        { value: 'Othello: 2' },
        { value: expect.stringMatching(/^Othello: \*\*eve\*\* 1500 → \*\*17\d\d/) },
        { value: '**eve** (1500) beat **ann** (1662)' },
        { value: 'Othello: **ann** (1)' },
        { value: 'Mastermind: **bob** (1)' },
        { name: 'Season: **\\_Spring\\_**', value: expect.stringMatching(/^1\\. \*\*bob/) },
      ],
    });
    expect(recap.notified).toEqual([]);
    const replay = await bob.in(results).tap(recap, 'Replay the upset');
    await discord.until(() => replay.current()?.files.length);

    await table.restart();
    await table.quiet();
    table.skip(WEEK);
    await table.quiet();
    expect(recaps()).toHaveLength(1);
    await table.restart(async () => {
      const db = await openDatabase(table.config.databaseUrl);
      expect(await db.selectFrom('puzzle_weeks').selectAll().execute()).toEqual([]);
      await db.destroy();
    });
  });
});

test('an admin can switch it off, and it names no forgotten member and no hidden game', async () => {
  const { table, recaps } = await withResults(newSqlite());
  const { ann, bob, eve } = table;
  await changeSetting(table, 'Weekly recap: off');
  await win(table, ann, bob);
  table.skip(WEEK);
  await table.quiet();
  expect(recaps()).toEqual([]);

  await changeSetting(table, 'Weekly recap: on');
  await win(table, eve, ann);
  const hidden = table.channel.addThread('staff', { isPrivate: true });
  const inside = (member: Table['ann']) => ({ ...member, ...member.in(hidden) });
  await win(table, inside(bob), inside(ann));
  const puzzle = await eve.type('/othello puzzle');
  await solve({ ...table, ann: eve }, puzzle.message!);
  await verdictAfter(table, puzzle);
  await eve.tap((await eve.type('/games forget')).message, 'Yes, erase everything');
  await table.quiet();
  table.skip(WEEK);
  await table.quiet();
  const recap = await table.discord.until(() => recaps()[0]);
  expect(recap.embeds[0]?.fields?.map(({ value }) => value)).toEqual([
    'Othello: 2',
    expect.stringContaining('**bob** 1338 →'),
  ]);
  expect(labelsOf(recap)).toEqual([]);
});
