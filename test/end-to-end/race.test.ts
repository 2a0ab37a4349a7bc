import { describe, expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { withSource } from '../../src/store/copy.js';
import { openStore } from '../../src/store/store.js';
import { expectRefusal } from '../support/boards.js';
import { resign, statsOf } from '../support/coach.js';
import { lacksPostgres, onBothDatabases, usePostgres } from '../support/databases.js';
import { adminAt } from '../support/play.js';
import { launchBot } from '../support/process.js';
import { openRace } from '../support/race.js';
import { setTable, strictStandIn, takeOver } from '../support/table.js';

async function started(names = ['ann', 'bob'], options: Parameters<typeof setTable>[0] = {}) {
  const table = await setTable(options);
  table.rigSecret('rbww');
  const race = await openRace(table, names);
  await race.start();
  return { ...table, ...race };
}

test('fewest guesses wins, then time, and no peg is public until the end', async () => {
  const table = await started(['ann', 'bob', 'eve']);
  const { ann, bob, eve, guess, saying, boardOf, discord, channel, lobby } = table;
  expect(labelsOf(await boardOf('bob')).slice(-3)).toEqual(['dark', 'Type', 'Resign']);
  expectRefusal(await bob.type('/mastermind hint'), 'no hints');
  expect((await bob.type('/games mine')).text).toMatch(
    new RegExp(`Mastermind race[^]*/${lobby.id}`),
  );

  await guess('ann', 'rrgg', 'yydd', 'rbww');
  expect(await guess('eve', 'rwbb')).toMatchObject({ ephemeral: true });
  await guess('eve', 'rbww');
  await guess('bob', 'rwbw');
  const running = await saying(/bob\*\* · 1\/10 🟩🟩🔶🔶/u);
  expectRefusal(await table.at('dan').tap(running, 'My board'), 'no board');
  const written = discord.writesTo(lobby).map(({ body }) => JSON.stringify(body));
  expect(written.join()).not.toMatch(/rbww|rrgg|yydd|rwbb|rwbw/);

  table.skip(MINUTE);
  let pad = await bob.tap(running, 'My board');
  for (const key of ['red', 'blue', 'white', 'white', 'Submit'])
    pad = await bob.tap(pad.message, key);
  const final = await saying('Final score');
  expect(textOf(final)).toContain('The code was `rbww`');
  expect(textOf(final)).toMatch(
    /\*\*eve\*\* wins[^]*🥇 \*\*eve\*\* · 2 guesses, .*\n🥈 \*\*bob\*\* · 2 guesses, 1 min.*\n🥉 \*\*ann\*\* · 3 guesses/,
  );
  expect(textOf(final)).toContain('**ann**\n`rrgg` 1 black, 0 white\n`yydd` 0 black, 0 white');
  const news = await saying(RegExp(`eve\\*\\* wins\\.\\n.*/${lobby.id}$`));
  expect(channel.messages().map(({ id }) => id)).toEqual([lobby.id, news.id]);
  expect((await ann.tap(await boardOf('ann', 'cracked in'), 'Results')).text).toContain(
    '🥉 **ann**',
  );

  await ann.tap(final, 'Review');
  const review = await discord.until(() =>
    ann.messages().find((it) => textOf(it).includes('Mastermind review')),
  );
  expect([review.ephemeral, textOf(review)]).toEqual([true, expect.stringContaining('`yydd`')]);

  table.rigSecret('gggg');
  const next = (await eve.tap(final, 'Rematch')).message;
  expect((await bob.tap(final, 'Rematch')).text).toContain('joined the next race');
  await eve.tap(next, 'Start');
  await boardOf('bob', '10 guesses left');
  expect((await guess('bob', 'gggg')).text).toContain('cracked in 1 guess');
});

test('a race is rated, each racer against each other, but one who hardly tried feeds nobody', async () => {
  const table = await started(['ann', 'bob', 'eve', 'dan']);
  const { ann, eve, guess, saying } = table;
  await guess('ann', 'rrgy', 'yydd', 'rbww');
  await guess('bob', 'rrgy', 'yydd', 'rwbw', 'rbww');
  await guess('eve', 'rrgy', 'yydd', 'rwbw');
  await guess('dan', 'rrgy');
  for (const member of [eve, table.at('dan')]) await resign(member, 'mastermind');

  const final = textOf(await saying('Final score'));
  expect(final).toMatch(
    /ann.* · 1747 \(\+247\)\n.*bob.* · 1500 \(\+0\)\n.*eve.* · 1253 \(−247\)\n.*dan[^\d]*\n-# Two racers are not rated/,
  );
  expect(await statsOf(table, ann)).toContain('Race rating **1747?**, rank 1');
  const races = await ann.tap((await ann.type('/games leaderboard mastermind')).message, 'Races');
  expect(races.text).toMatch(/ann\*\* \*\*1747\?\*\* · 2 won, 0 drawn, 0 lost[^]*bob[^]*eve/);
  expect(races.text).not.toContain('dan');
});

test('a racer who gives up is not told the code, and time running out ends it for the rest', async () => {
  const table = await started(['ann', 'bob', 'eve']);
  const { bob, guess, saying, boardOf } = table;
  await guess('ann', 'rbww');
  await guess('eve', 'rrgg');
  await bob.tap((await bob.type('/mastermind resign')).message, 'Yes, resign');
  await boardOf('bob', 'Final score');
  await table.quiet();
  const seen = bob.messages().flatMap((it) => [textOf(it), it.files[0]?.description]);
  expect(seen.join()).not.toContain('rbww');

  table.skip(10 * MINUTE);
  const final = textOf(await saying('Final score'));
  expect(final).toMatch(
    /🥇 \*\*ann\*\*.*\n.* \*\*bob\*\* · out of the race\n.* \*\*eve\*\* · did not finish/,
  );
  expect(textOf(await boardOf('eve', 'Time ran out'))).toContain('The code was `rbww`');
  expectRefusal(await guess('eve', 'yydd'), table.lobby.id);
  await table.quiet();
  expect(table.channel.messages()).toHaveLength(2);
});

test('a member races in two channels at once, with each race’s own modes', async () => {
  const table = await started();
  table.rigSecret('ggyy');
  const den = { ...table, channel: table.discord.channel('den') };
  const other = await openRace(den, ['ann', 'eve'], 'hard:true digits:true time:3');
  expect(textOf(other.lobby)).toMatch(/4 digits[^]*Hard mode[^]*3 min/);
  await other.start();
  expect((await other.guess('ann', '1122')).text).toContain('`1122` 0 black, 2 white');
  expectRefusal(await other.guess('ann', '5566'), 'row 1');
  expect((await table.guess('ann', 'rrgg')).text).toContain('`rrgg` 1 black, 0 white');
});

test('is refused where it cannot be played', async () => {
  const { ann, discord } = await setTable();
  expectRefusal(await ann.in(ann.dm()).type('/mastermind race'), 'two players');
  expectRefusal(await ann.type('/mastermind race pegs:6 colours:4 repeats:false'), '6 colours');
  const away = discord.server('Away', { bot: 'absent' }).channel();
  expectRefusal(await ann.in(away).type('/mastermind race time:30'), 'only 10 minutes');
});

test('runs on an account install, and its message catches up after a restart', async () => {
  const table = await setTable();
  const channel = table.discord.server('Away', { bot: 'absent' }).channel();
  table.rigSecret('rbww');
  const { start, guess, saying, at } = await openRace({ ...table, channel }, ['ann', 'bob']);
  await start();
  await guess('ann', 'rbww');
  const running = await saying('🥇');
  await table.restart();
  await guess('bob', 'rbww');
  await at('bob').tap(running, 'My board');
  expect(textOf(await saying('Final score'))).toContain('🥈 **bob**');
});

test('a moderator finds it in the list, and ends it with its boards', async () => {
  const table = await started();
  const admin = adminAt(table);
  expect((await admin.type('/games-admin list')).text).toMatch(/Mastermind race.*2 players/);
  await admin.type('/games-admin end mastermind');
  await table.saying('It was cancelled');
  await table.boardOf('bob', 'Final score');
});

test('twenty racers who guess at once meet no rate limit', async () => {
  const table = await setTable({ standIn: { rateLimits: true }, frameGapMs: 500 });
  const names = Array.from({ length: 20 }, (_, place) => `racer${place}🐎🐎🐎`);
  table.rigSecret('rbwwrb');
  const { start, guess, saying, lobby, at } = await openRace(table, names, 'pegs:6');
  expectRefusal(await at('late').tap(lobby, 'Join'), 'full');
  await start();
  // With no token left, the message is edited through the channel, whose limit is the tightest.
  await table.restart();
  await Promise.all(names.map((name) => guess(name, 'rrggbb', 'yyddww', 'rbwwrb')));
  const final = await saying(/Final score/);
  expect(final.embeds[0]!.fields).toHaveLength(20);
  expect(table.discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

onBothDatabases((newDatabase) => {
  test('outlives a restart at each stage, gives downtime back, and forgets a racer', async () => {
    const DATABASE_URL = await newDatabase();
    const table = await setTable({ environment: { DATABASE_URL } });
    const { ann, bob, eve } = table;
    table.rigSecret('rbww');
    const { lobby, guess, saying, boardOf } = await openRace(table, ['ann', 'bob', 'eve']);
    await table.restart();
    await ann.tap(lobby, 'Start');
    await boardOf('ann');
    expect((await bob.tap(await saying('race is on'), 'My board')).text).toContain(
      '10 guesses left',
    );
    await Promise.all([guess('ann', 'rrgg'), guess('bob', 'rbww'), guess('eve', 'yydd')]);

    await table.restart(() => table.jump(HOUR));
    await table.quiet();
    await ann.type('/mastermind board');
    await guess('ann', 'rbww');
    await eve.tap((await eve.type('/games forget')).message, 'forget-confirm');
    expect(textOf(await saying('Final score'))).toMatch(
      /🥇 \*\*bob.*\n🥈 \*\*ann.*\n.* A former player/,
    );
    const rows = await withSource(DATABASE_URL, ({ db }) =>
      db.selectFrom('groups').selectAll().execute(),
    );
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${eve.id}|\\beve\\b`));
  });
});

describe.skipIf(lacksPostgres())('across shards', () => {
  const newDatabase = usePostgres();

  test('a racer forgotten through one process leaves a race that another runs', async () => {
    const discord = await strictStandIn({ shards: 2 });
    const [here, channel] = [discord.channel(), discord.server('Second').channel()];
    const shared = { DATABASE_URL: await newDatabase(), SHARD_COUNT: '2' };
    await launchBot(discord, { environment: { ...shared, SHARD_IDS: '0' } });
    await takeOver(discord, shared.DATABASE_URL, { ...shared, SHARD_IDS: '1' });
    const { start, saying, at } = await openRace({ discord, channel }, ['ann', 'bob']);
    await start();
    await at('ann').tap((await at('ann').type('/mastermind resign')).message, 'Yes, resign');
    const bob = discord.member('bob').in(here);
    await bob.tap((await bob.type('/games forget')).message, 'forget-confirm');
    expect(textOf(await saying('Final score'))).toContain('A former player');
    await saying('discord.com/channels');
    expect(channel.messages()).toHaveLength(2);
  });
});

test('a crash after a tap was acknowledged does not put a private board on the public message', async () => {
  const table = await started();
  const { discord, config, lobby, bob, guess } = table;
  await guess('bob', 'rrgg');
  await table.quiet();
  // What such a crash leaves in the row: the token of a tap on the race's message.
  const [, token] = /([^/]+)\/callback/.exec(discord.writesTo(lobby)[1]!.path)!;
  await table.restart(async () => {
    const store = await openStore(config.databaseUrl, GAMES);
    const [match] = await store.matches.liveWith(bob.id);
    const row = { messageId: null, otherMessages: [`${discord.botId}/${token}`], shownVersion: 0 };
    await store.boards.record(match!.id, { ...row, status: 'moving', version: match!.version });
    await store.close();
  });
  await discord.until(() =>
    discord.requests.some((it) => it.method === 'GET' && it.path.includes(token!)),
  );
  await table.quiet();
  expect(table.channel.messages().map(textOf)).toEqual([expect.stringContaining('race is on')]);
});

test('a host who races removes nobody who is ahead, and a cracked code stands', async () => {
  const table = await started(['ann', 'bob', 'eve', 'dan']);
  const { ann, guess, saying } = table;
  await guess('bob', 'rbww');
  await guess('ann', 'rrgg', 'rbww');
  await guess('dan', 'rrgg', 'yydd');
  const running = await saying(/dan\*\* · 2\/10/);
  const panel = (await ann.tap(running, 'Manage')).message;
  for (const name of ['bob', 'eve']) expectRefusal(await ann.tap(panel, name), 'ahead of you');
  await ann.tap(panel, 'dan');

  const admin = adminAt(table);
  for (const name of ['bob', 'eve'])
    await admin.tap((await admin.tap(running, 'Manage')).message, name);
  expect(textOf(await saying('Final score'))).toMatch(/\*\*bob\*\* wins[^]*🥈 \*\*ann/u);
});
