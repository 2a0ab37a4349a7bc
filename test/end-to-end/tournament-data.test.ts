import { describe, expect, onTestFinished, test } from 'vitest';
import { launchBot } from '../../bench/bot-process.js';
import { DAY } from '../../src/core/time.js';
import { textOf } from '../../src/stand-in/index.js';
import { withSource } from '../../src/store/copy.js';
import { lacksPostgres, newSqlite, onBothDatabases, usePostgres } from '../support/databases.js';
import { scratchFolder, setTable, strictStandIn, takeOver } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const groupRows = (url: string) =>
  withSource(url, async ({ db }) => [
    ...(await db.selectFrom('groups').selectAll().execute()),
    ...(await db.selectFrom('group_members').selectAll().execute()),
  ]);

onBothDatabases((newDatabase) => {
  test('a host who is forgotten leaves no trace in it, and it goes on; a server’s erasure takes it', async () => {
    const DATABASE_URL = await newDatabase();
    const table = await setTable({ environment: { DATABASE_URL } });
    const { ann } = table;
    const { start, games, standings, at } = await openTournament(table, [
      'ann',
      'bob',
      'eve',
      'dan',
    ]);
    await start();
    const other = (await games(1, 2)).find(({ black }) => black !== 'ann')!;
    const asked = (await ann.type('/games forget')).message!;
    await ann.tap(asked, 'forget-confirm');
    await standings('A former player');
    await other.concede(other.white);
    await games(2);
    const message = await standings('Round 2');
    expect(textOf(message)).toContain('**dan**: **1**');
    expect((await at('bob').tap(message, 'Manage')).text).toContain('Remove a player');
    expect(JSON.stringify(await groupRows(DATABASE_URL))).not.toMatch(
      new RegExp(`${ann.id}|\\bann\\b`),
    );

    table.discord.server().setBot('absent');
    await table.quiet();
    table.skip(31 * DAY);
    await table.quiet();
    expect(await groupRows(DATABASE_URL)).toEqual([]);
  });
});

async function launch(
  discord: Parameters<typeof launchBot>[0],
  environment: Record<string, string>,
) {
  const bot = launchBot(discord, { folder: scratchFolder(), environment, onLine: () => {} });
  onTestFinished(() => bot.stop('SIGKILL'));
  expect(await bot.online).toBe(true);
  return bot;
}

test('killed as Discord makes a thread, it opens each game once and pings each player once', async () => {
  const discord = await strictStandIn();
  const channel = discord.channel();
  const environment = { DATABASE_URL: newSqlite() };
  const bot = await launch(discord, environment);
  const { start, games, standings } = await openTournament({ discord, channel }, [
    'ann',
    'bob',
    'eve',
    'dan',
  ]);
  const killed = new Promise((resolve) => {
    discord.watch(() => {
      if (channel.threads().length > 0) resolve(bot.stop('SIGKILL'));
    });
  });
  await start();
  await killed;
  await takeOver(discord, environment.DATABASE_URL);
  await games(1, 2);
  await standings(/(<#\d+>\s*){2}/);
  expect(
    channel.threads().map((it) => it.messages().flatMap(({ notified }) => notified).length),
  ).toEqual([2, 2]);
});

describe.skipIf(lacksPostgres())('across shards', () => {
  const newDatabase = usePostgres();

  test('a player forgotten through one process leaves a tournament that another runs', async () => {
    const discord = await strictStandIn({ shards: 2 });
    const [here, channel] = [discord.channel(), discord.server('Second').channel()];
    const shared = { DATABASE_URL: await newDatabase(), SHARD_COUNT: '2' };
    await launch(discord, { ...shared, SHARD_IDS: '0' });
    await takeOver(discord, shared.DATABASE_URL, { ...shared, SHARD_IDS: '1' });
    const { start, games, standings, at } = await openTournament({ discord, channel }, [
      'ann',
      'bob',
    ]);
    await start();
    await games(1);
    await at('bob', here).tap(
      (await at('bob', here).type('/games forget')).message,
      'forget-confirm',
    );
    expect(textOf(await standings('Final standings'))).toMatch(
      /\*\*ann\*\* wins[^]*A former player/,
    );
    await discord.until(() => channel.messages().length > 1);
    expect([channel.messages().length, channel.threads().length]).toEqual([2, 1]);
  });
});
