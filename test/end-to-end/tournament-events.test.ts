import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { withSource } from '../../src/store/copy.js';
import { boardIn, expectRefusal, finalScore } from '../support/boards.js';
import { onBothDatabases } from '../support/databases.js';
import { ADMIN_PERMISSIONS, adminAt, RATED_WIPEOUT } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const FOUR = ['ann', 'bob', 'eve', 'dan'];

const news = ({ discord, channel }: Table, words: string) =>
  discord.until(() => channel.messages().find((it) => it.content.includes(words)));

test('where nobody turns up nobody scores, and any sign of White earns the forfeit', async () => {
  const table = await setTable();
  const { start, games, standings, at } = await openTournament(table, FOUR, 'rounds:2 clock:1');
  await start();
  const first = await games(1, 2);
  expectRefusal(
    await at('zed', first[0]!.thread).tap(boardIn(first[0]!.thread), 'I’m here'),
    /play/i,
  );
  table.skip(2 * MINUTE);
  for (const { thread } of first)
    expect(await finalScore(table, thread)).toContain('Neither scores');
  expect(textOf(await standings('break')).match(/: \*\*0\*\* · 0 · 0/g)).toHaveLength(4);

  const [tapped, typed] = await games(2, 2);
  await at(tapped!.white, tapped!.thread).tap(boardIn(tapped!.thread), 'I’m here');
  await at(typed!.white, typed!.thread).type('/othello move d3');
  await table.discord.until(() => !labelsOf(boardIn(typed!.thread)!).includes('I’m here'));
  table.skip(2 * MINUTE);
  const [winners] = /🏆.*/u.exec(textOf(await standings('Final')))!;
  expect(FOUR.filter((it) => winners.includes(it)).sort()).toEqual(
    [tapped!.white, typed!.white].sort(),
  );
});

test('a bye alone wins nothing', async () => {
  const table = await setTable();
  const { start, games, standings } = await openTournament(
    table,
    [...FOUR, 'fay'],
    'rounds:1 clock:1',
  );
  await start();
  await games(1, 2);
  table.skip(2 * MINUTE);
  expect(textOf(await standings('Final'))).toContain('no outright winner');
});

test('a set time is echoed, reminded and kept through downtime, or else left to the host', async () => {
  const table = await setTable({ startAt: Date.parse('2027-01-09T12:00Z') });
  const { ann, bob, discord } = table;
  expectRefusal(await ann.type('/othello tournament starts:2027-01-09 19:00'), 'no time zone');
  expectRefusal(await ann.type('/othello tournament starts:2027-01-09 12:00 +01:00'), 'past');
  expectRefusal(await ann.type(`/othello tournament name:${'x'.repeat(51)}`), '50 characters');
  const { lobby, games } = await openTournament(
    table,
    ['ann', 'bob'],
    'starts:2027-01-09 19:00 +01:00',
  );
  expect(textOf(lobby)).toContain('<t:1799517600:f>');
  const other = { ...table, channel: discord.server().channel('other') };
  const lonely = await openTournament(other, ['eve'], 'starts:in 6h');
  await lonely.at('eve').tap(lonely.lobby, 'Leave');

  await table.restart(() => table.skip(HOUR));
  await table.quiet();
  table.skip(5 * HOUR - 10 * MINUTE);
  expect((await news(table, 'A reminder')).notified).toEqual([ann.id, bob.id]);
  expect(table.channel.threads()).toEqual([]);
  table.skip(11 * MINUTE);
  await games(1);
  await news(other, 'at least 2 players');
  expect((await lonely.at('dan').tap(lonely.lobby, 'Join')).text).toContain('The host starts it');

  const third = { ...table, channel: discord.server().channel('third') };
  await openTournament(third, ['fay', 'gus'], 'starts:in 1h');
  await table.restart(() => table.skip(DAY));
  await news(third, 'I was offline');
  expect(third.channel.threads()).toEqual([]);
});

test('two games share an opening, and the name stays text everywhere', async () => {
  const table = await setTable();
  const options = 'games:2 opening:true name:=@everyone *Cup];';
  const { lobby, start, games, standings, at } = await openTournament(
    table,
    ['ann', 'bob'],
    options,
  );
  expect(textOf(lobby)).toContain('**=\\@everyone \\*Cup];**');
  await start();
  for (const count of [1, 2]) {
    const boards = await games(1, count);
    const { thread, black } = boards[count - 1]!;
    expect([boards.length, black]).toEqual([count, ['ann', 'bob'][count - 1]]);
    expect(thread.name).toMatch(/ · =@everyone \*Cup];$/);
    const square = labelsOf(boardIn(thread)!).find((it) => /^[a-h]\d$/.test(it))!;
    await at(black, thread).tap(boardIn(thread), square);
    await boards[count - 1]!.resign('ann');
  }
  const final = await standings('Final');
  expect(textOf(final)).toContain('**bob**: **2**');
  table.discord.member('ann', { permissions: ADMIN_PERMISSIONS });
  const list = await at('ann').tap(final, 'Correct a result');
  const rulings = await at('ann').tap(list.message, 'ann 0–1 bob');
  expectRefusal(await at('ann').tap(rulings.message, 'Draw'), 'your own favour');
  const fileOf = async (label: string) =>
    String((await at('zed').tap(final, label)).message!.files[0]!.data);
  const ggf = await fileOf('All games');
  expect(ggf).toContain('EV[=@everyone *Cup%5D%3B]');
  const [one, other] = [...ggf.matchAll(/(?:[BW]\[\w\d]){8}/g)].map(([moves]) => moves);
  expect([one, other]).toEqual([expect.any(String), one]);
  expect(await fileOf('Table as CSV')).toMatch(
    /round 1 game 2 discs,event\r\n1,bob,2,.*,ann,white,1,64,ann,black,1,64,"'=@everyone \*Cup];"/,
  );
});

onBothDatabases((newDatabase) => {
  test('an organiser pauses, corrects and admits a latecomer, and the season adds it up', async () => {
    const DATABASE_URL = await newDatabase();
    const table = await setTable({ environment: { DATABASE_URL } });
    const { ann, bob, discord } = table;
    const org = discord.member('org').in(table.channel);
    const admin = adminAt(table);
    expectRefusal(await bob.type('/othello season'), 'no season');

    const opener = await openTournament(
      table,
      ['org', 'ann', 'bob'],
      'name:Opener season:Große Liga',
    );
    await org.tap(opener.lobby, 'Leave');
    await opener.start();
    await (await opener.games(1))[0]!.play(RATED_WIPEOUT);
    await news(table, '**ann** wins');
    expectRefusal(await bob.type('/othello tournament season:GROSSE liga'), 'first host');

    const here = { ...table, channel: discord.server().channel('league') };
    const options = 'rounds:2 pause:true name:Second season:große  LIGA';
    const { lobby, start, games, standings, at } = await openTournament(
      here,
      ['org', ...FOUR],
      options,
    );
    await at('org').tap(lobby, 'Leave');
    await start();
    const first = await games(1, 2);
    // Ann is rated above the two newcomers, and Bob below them.
    expect(first.every((it) => [it.black, it.white].sort().join() !== 'ann,bob')).toBe(true);
    await at('fay').tap(await standings('Round 1 of 2'), 'Join');
    for (const it of first)
      await it.concede([it.black, it.white].find((name) => ['eve', 'dan'].includes(name))!);
    expect((await news(here, 'waits for the host')).notified).toHaveLength(6);
    table.skip(DAY);
    await table.quiet();
    expect(here.channel.threads()).toHaveLength(2);

    const panel = (await at('org').tap(await standings('waits'), 'Manage')).message;
    const list = (await at('org').tap(panel, 'Correct a result')).message!;
    const rulings = (
      await at('org').tap(
        list,
        labelsOf(list).find((it) => it.includes('bob'))!,
      )
    ).message;
    expectRefusal(await at('org').tap(rulings, 'bob wins'), 'already');
    await at('org').tap(rulings, 'Draw');
    expect(textOf(await standings('corrected by \\*\\*org'))).toContain('**bob**: **½**');
    expectRefusal(await at('bob').tap(await standings(), 'Start'), 'Only the host');
    await at('org').tap(await standings(), 'Start');
    const second = await games(2, 2);
    expect(second.flatMap((it) => [it.black, it.white])).toContain('fay');
    expectRefusal(await at('org').tap(rulings, 'Neither scores'), 'until the next round');
    expectRefusal(await at('gus').tap(lobby, 'Join'), 'started already');
    for (const it of second) await it.concede(it.black === 'ann' ? it.white : it.black);
    const final = await standings('Final');
    expectRefusal(await at('ann').tap(final, 'Correct a result'), 'not playing');

    const season = await bob.type('/othello season name:grosse liga');
    expect(season.text).toMatch(/Große Liga\*\*\n1\\\. \*\*ann\*\*: \*\*20\*\* · 🏆 2\n/u);
    expect(season.text).toMatch(/Second.*🏆 \*\*ann\*\*\n.*Opener.*🏆 \*\*ann/u);
    expect(String((await bob.tap(season.message, 'Table as CSV')).message!.files[0]!.data)).toMatch(
      /wins,event 1 \S+ Opener,event 2 \S+ Second\r\n1,ann,20,2,10,10\r\n/,
    );
    const door = await bob.tap((await bob.type('/games home')).message, 'Standings');
    expect((await bob.tap(door.message, 'Othello season')).text).toBe(season.text);
    expect((await ann.type('/games stats')).text).toContain('Tournaments won: **2**');
    expect(
      (await bob.suggest('/othello season name:LIG')).choices.map(({ value }) => value),
    ).toEqual(['Große Liga']);

    const mod = adminAt(table, here.channel);
    const last = (await mod.tap(final, 'Correct a result')).message!;
    const picked = await mod.tap(
      last,
      labelsOf(last).find((it) => it.includes('ann'))!,
    );
    await mod.tap(
      picked.message,
      labelsOf(picked.message!).find((it) => /(?<!ann) wins/.test(it))!,
    );
    await news(here, 'changes first place');
    expect((await ann.type('/games stats')).text).toContain('Tournaments won: **1**');

    for (const member of [org, ann])
      await member.tap((await member.type('/games forget')).message, 'forget-confirm');
    await table.quiet();
    expect((await bob.type('/othello season')).text).not.toContain('ann');
    expectRefusal(await bob.type('/othello tournament season:Große Liga'), 'first host');
    expect((await admin.type('/othello tournament season:Große Liga')).ephemeral).toBe(false);
    const rows = await withSource(DATABASE_URL, ({ db }) =>
      db.selectFrom('groups').selectAll().execute(),
    );
    expect(JSON.stringify(rows)).not.toMatch(
      RegExp(`${ann.id}|${discord.member('org').id}|\\b(ann|org)\\b`),
    );
  });
});
