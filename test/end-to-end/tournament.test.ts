import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore } from '../support/boards.js';
import { onBothDatabases } from '../support/databases.js';
import { ADMIN_PERMISSIONS, adminAt, WIPEOUT } from '../support/play.js';
import { setTable } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const TRIO = ['ann', 'bob', 'eve'];

onBothDatabases((newDatabase) => {
  test('a round robin runs by itself to its winner, its games and its table', async () => {
    const table = await setTable({ environment: { DATABASE_URL: await newDatabase() } });
    const { discord, channel } = table;
    const names = ['ann', 'bob', 'eve', '=dan'];
    const { start, games, standings, at } = await openTournament(table, names, 'time:10');
    expect((await start()).text).toContain('Round 1 of 3');

    for (const round of [1, 2, 3]) {
      const boards = await games(round, 2);
      await standings(new RegExp(boards.map(({ thread }) => `(?=[^]*<#${thread.id}>)`).join('')));
      // Both end at the same moment, and the next round must still start once.
      await Promise.all(
        boards.map(async ({ thread, black, white, play, concede }) => {
          await (black === 'ann'
            ? play()
            : concede(names.indexOf(black) > names.indexOf(white) ? black : white));
          expect(await finalScore(table, thread)).toMatch(/Not rated: it ended before move 20/);
          const pinged = thread.messages().flatMap(({ notified }) => notified);
          expect(pinged.sort()).toEqual([black, white].map((it) => discord.member(it).id).sort());
        }),
      );
      if (round === 1) await table.restart();
    }

    const final = await standings('Final standings');
    expect(textOf(final)).toContain('🏆 **ann** wins the tournament.');
    expect(textOf(final)).toContain('2\\. **bob**: **2** · 152 · 128');
    expect(textOf(final)).toContain('4: −');
    await table.quiet();
    expect([channel.messages().length, channel.threads().length]).toEqual([4, 6]);
    expect(textOf(channel.messages().at(-1)!)).toMatch(RegExp(`ann\\*\\* wins[^]*/${final.id}$`));
    const [, firstBreak] = channel.messages();
    expect([textOf(firstBreak!), firstBreak!.notified.length]).toEqual([
      expect.stringContaining('A short break. Round 2 of 3'),
      4,
    ]);
    const last = channel.threads().at(-1)!;
    const results = await at('bob', last).tap(boardIn(last), 'Results');
    expect(results.ephemeral).toBe(true);
    expect(results.text).toMatch(RegExp(`/${final.id}[^]*Final standings`));

    const fileOf = async (label: string) =>
      String((await at('zed').tap(final, label)).message!.files[0]!.data);
    const ggf = await fileOf('All games');
    expect(ggf.match(/GM\[Othello\]/g)).toHaveLength(6);
    expect(ggf.replace(/[BW]\[|\]/g, '')).toContain(WIPEOUT);
    const rows = (await fileOf('Table as CSV')).split('\r\n');
    expect(rows[1]).toMatch(/^1,ann,3,210,192,no,/);
    expect(rows[4]).toMatch(/^4,'=dan,0,36,0,no,/);
  });

  test('a crowd that joins at once fills the lobby and no more', async () => {
    const table = await setTable({ environment: { DATABASE_URL: await newDatabase() } });
    const { lobby, at } = await openTournament(table, ['ann']);
    const turns = await Promise.all(
      [...Array(15).keys()].map((it) => at(`fan${it}`).tap(lobby, 'Join')),
    );
    expect(turns.filter(({ text }) => text.includes('It is full'))).toHaveLength(4);
    await table.discord.until(() =>
      textOf(table.channel.message(lobby)!).includes('**12 players**'),
    );
  });
});

test('the lobby refuses what it must, and expires', async () => {
  const table = await setTable();
  const { ann, bob, eve, channel, discord } = table;
  const { lobby, start } = await openTournament(table, ['ann', 'bob'], 'format:swiss');
  expect(labelsOf(lobby)).toEqual(expect.arrayContaining(['Join', 'Leave', 'Start']));
  expectRefusal(await ann.tap(lobby, 'Join'), 'joined already');
  expectRefusal(await eve.tap(lobby, 'Leave'), 'taking part');
  expectRefusal(await bob.tap(lobby, 'Start'), 'Only the host, **ann**');
  expectRefusal(await bob.tap(lobby, 'Manage'), 'Only the host');
  expectRefusal(await start(), 'at least 4');
  expectRefusal(await eve.type('/othello tournament'), lobby.id);
  expectRefusal(await eve.type('/othello tournament format:round-robin rounds:3'), '`rounds`');
  expect((await bob.tap(lobby, 'Leave')).text).toContain('**1 player**');

  table.skip(8 * DAY);
  await discord.until(() => textOf(channel.message(lobby)!).includes('Nobody started it'));
  expectRefusal(await eve.tap(lobby, 'Join'), 'over');
  expect((await eve.type('/othello tournament')).ephemeral).toBe(false);
});

test('without threads it is refused at once, with the permission named', async () => {
  const { ann, channel } = await setTable();
  expectRefusal(await ann.in(ann.dm()).type('/othello tournament'), 'Create Public Threads');
  channel.setBotPermissions(BOT_PERMISSIONS & ~Can.CreatePublicThreads);
  expectRefusal(await ann.type('/othello tournament'), '**Create Public Threads**');
});

test('a Swiss of five gives each round’s bye to someone new', async () => {
  const table = await setTable();
  const names = ['ann', 'bob', 'eve', 'dan', 'fay'];
  const { start, games, standings } = await openTournament(table, names, 'rounds:2');
  await start();
  const rested = [];
  for (const round of [1, 2]) {
    const boards = await games(round, 2);
    rested.push(
      ...names.filter((name) => !boards.some((it) => [it.black, it.white].includes(name))),
    );
    for (const { concede, white } of boards) await concede(white);
  }
  expect(new Set(rested).size).toBe(2);
  const points = [...textOf(await standings('Final')).matchAll(/\*\*(\d)\*\* ·/g)].map(([, it]) =>
    Number(it),
  );
  expect(points.reduce((a, b) => a + b)).toBe(6);
});

test('a player who never moves forfeits unrated, and is withdrawn the second time', async () => {
  const table = await setTable();
  const { start, games, standings, at } = await openTournament(table, [...TRIO, 'dan'], 'clock:1');
  await start();
  for (const round of [1, 2]) {
    const boards = await games(round, 2);
    const absent = boards.find((it) => [it.black, it.white].includes('dan'))!;
    const other = boards.find((it) => it !== absent)!;
    await other.concede(other.white);
    if (absent.white === 'dan') await absent.play('d3');
    else await at(absent.white, absent.thread).tap(boardIn(absent.thread), 'I’m here');
    table.skip(2 * MINUTE);
    expect(await finalScore(table, absent.thread)).toMatch(
      /\*\*dan\*\* ran out of time[^]*not rated/i,
    );
  }
  expect(textOf(await standings('Round 3'))).toMatch(/\*\*dan\*\*: \*\*0\*\*.*🚪/);
  const [last] = await games(3);
  await last!.concede(last!.white);
  await standings('Final standings');
  expect(table.channel.threads()).toHaveLength(5);
});

test('to withdraw is to resign, and the host may remove a player', async () => {
  const table = await setTable();
  const { start, games, standings, at } = await openTournament(table, [...TRIO, 'dan']);
  await start();
  const boards = await games(1, 2);
  const [hosts, others] = [true, false].map((is) =>
    boards.find((it) => (it.black === 'ann') === is)!,
  );
  await others!.play('d3c3');
  const asked = await at(others!.black).tap(await standings(), 'Leave');
  await at(others!.black).tap(asked.message, 'Yes, withdraw');
  expect(await finalScore(table, others!.thread)).toContain(`**${others!.black}** resigned`);

  const panel = (await at('ann').tap(await standings(), 'Manage')).message;
  await hosts!.play('d3c3');
  expectRefusal(await at('ann').tap(panel, hosts!.white), 'rated game of your own');
  expectRefusal(await at('ann').tap(panel, 'Cancel for everyone'), 'rated game of your own');
  await hosts!.concede(hosts!.white);
  await games(2);
  await at('ann').tap(panel, others!.white);
  await at('ann').tap(panel, hosts!.white);
  expect(textOf(await standings('Final standings'))).toMatch(
    /\*\*ann\*\* wins[^]*\*\*ann\*\*: \*\*3\*\*/,
  );
});

test('a host who plays cannot remove the leader, whose results stand if a moderator does', async () => {
  const table = await setTable();
  const { start, games, standings, at } = await openTournament(table, [...TRIO, 'dan']);
  await start();
  for (const round of [1, 2]) {
    for (const { black, white, concede } of await games(round, 2)) {
      const players = [black, white];
      await concede(players.includes('ann') ? 'ann' : players.find((it) => it !== 'bob')!);
    }
  }
  const last = await games(3, 2);
  const message = await standings('Round 3');
  const remove = async (by: ReturnType<typeof at>) =>
    by.tap((await by.tap(message, 'Manage')).message, 'bob');
  expectRefusal(await remove(at('ann')), 'ahead of you');
  const { thread } = last.find((it) => it.thread.name.includes('eve'))!;
  table.discord.server().setPermissions(table.ann, ADMIN_PERMISSIONS);
  expectRefusal(await at('ann', thread).type('/games-admin end othello'), 'who is not playing');
  await remove(adminAt(table));
  await adminAt(table, thread).type('/games-admin end othello');
  expect(textOf(await standings('Final standings'))).toContain('**bob** wins');
});

test('a deleted thread counts as a draw, and a deleted table is posted again', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(table, TRIO);
  await start();
  const [first] = await games(1);
  const old = await standings(first!.thread.id);
  table.channel.deleteMessage(old);
  first!.thread.delete();
  await games(2);
  const fresh = await standings('Round 2');
  expect(fresh.id).not.toBe(old.id);
  expect(textOf(fresh)).toContain(`**${first!.black}**: **½**`);
});

test('players whom nothing separates share a number', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(table, ['ann', 'bob']);
  await start();
  (await games(1))[0]!.thread.delete();
  expect(textOf(await standings('share first place'))).toMatch(/\n1\\. .*ann.*\n1\\. .*bob.* #2/);
});

test('a permission lost in the middle is named, and play goes on when it is back', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(table, ['ann', 'bob']);
  table.channel.setBotPermissions(BOT_PERMISSIONS & ~Can.CreatePublicThreads);
  await start();
  await standings('Create Public Threads');
  await table.quiet();
  expect(table.discord.requests.filter(({ path }) => path.endsWith('/threads'))).toHaveLength(1);
  table.channel.setBotPermissions(BOT_PERMISSIONS);
  table.skip(MINUTE);
  await games(1);
  expect(textOf(await standings('Games in play'))).not.toContain('Create Public Threads');
});

test('a thread whose answer was lost is used, and not made again', async () => {
  const table = await setTable();
  const { start, games } = await openTournament(table, ['ann', 'bob']);
  table.discord.faults.once('reset', { when: ({ route }) => route.endsWith('/threads') });
  await start();
  await table.discord.until(() => table.channel.threads().length > 0);
  await table.quiet();
  table.skip(MINUTE);
  await games(1);
  expect(table.channel.threads()).toHaveLength(1);
});

test('a moderator sees it listed, and ending it stops its games', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(table, TRIO);
  await start();
  const [game] = await games(1);
  const admin = adminAt(table);
  expect((await admin.type('/games-admin list')).text).toMatch(
    /1\. \*\*Othello tournament\*\*.*3 players/,
  );
  expect((await admin.type('/games-admin end game:othello')).text).toContain('Cancelled');
  expect(await finalScore(table, game!.thread)).toContain('A moderator ended');
  expect(labelsOf(await standings('cancelled'))).not.toContain('Leave');
  await table.quiet();
  expect((await admin.type('/games-admin list')).text).toContain('No games');
});

test('cancelling it from the list takes its games off the list too', async () => {
  const table = await setTable();
  const { start, games } = await openTournament(table, TRIO);
  await start();
  await games(1);
  const admin = adminAt(table);
  const list = (await admin.type('/games-admin list')).message!;
  expect(labelsOf(list)).toHaveLength(2);
  expect((await admin.tap(list, labelsOf(list)[0]!)).text).toMatch(/Cancelled[^]*No games/);
});

test('a table of 64 with the longest names stays within Discord’s limits', async () => {
  const table = await setTable();
  const names = [...Array(64).keys()].map((it) => `${it}🐈🐈‍⬛🐅`.padEnd(32, '_'));
  const { start, games, standings } = await openTournament(table, names, 'format:swiss');
  await start();
  await games(1, 32);
  const message = await standings(/(<#\d+>\s*){32}/);
  expect(textOf(message)).toContain(' · #64\n');
  expect(labelsOf((await adminAt(table).tap(message, 'Manage')).message!)).toHaveLength(65);
});
