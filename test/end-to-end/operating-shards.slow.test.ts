import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/app.js';
import { createLog } from '../../src/core/log.js';
import { DAY, HOUR } from '../../src/core/time.js';
import { textOf, type ChannelHandle, type StandIn } from '../../src/stand-in/index.js';
import { lacksPostgres, usePostgres } from '../support/databases.js';
import { eventually } from '../support/probes.js';
import { launchBot } from '../support/process.js';
import { setTable, strictStandIn, takeOver } from '../support/table.js';
import { borrowThread } from '../support/threads.js';

/** A channel on shard 0, and one on shard 1. */
const channelsOf = (discord: StandIn) =>
  [discord.channel(), discord.server('Second').channel()] as const;

const saying = (channel: ChannelHandle, words: string) =>
  channel.messages().filter((message) => textOf(message).includes(words));

describe.skipIf(lacksPostgres())('two bots on one PostgreSQL', () => {
  const newDatabase = usePostgres('blank');

  test('start together, share one daily code, and outlive each other', async () => {
    const discord = await strictStandIn({ shards: 2 });
    const [here, there] = channelsOf(discord);
    const [ann, bob] = [discord.member('ann').in(here), discord.member('bob').in(there)];
    const DATABASE_URL = await newDatabase();
    const start = (SHARD_IDS: string) =>
      launchBot(discord, { environment: { DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS } });
    const [first, second] = await Promise.all([start('0'), start('1')]);

    // Ten guesses end the game, whatever the code is.
    async function dailyCodeOf(member: typeof ann) {
      for (const guess of 'rrrr rrrg rrry rrrb rrrw rrrd rrgr rrgg rrgy rrgb'.split(' ')) {
        await member.type(`/mastermind daily ${guess}`);
      }
      const reveal = () => /The code was `(\w+)`/.exec(member.messages().map(textOf).join());
      return (await discord.until(reveal))[1];
    }
    const [hers, his] = await Promise.all([ann, bob].map(dailyCodeOf));
    expect(hers).toBe(his);

    for (const member of [ann, bob]) {
      await member.type('/mastermind start pegs:6 colours:10');
      await member.type('/mastermind guess rrggbb');
    }
    await second.kill('SIGKILL');
    expect((await ann.type('/mastermind guess yywwdd')).text).toMatch(/`rrggbb`.*`yywwdd`/s);

    await eventually(() => discord.connectedShards()).toEqual([0]);
    await takeOver(discord, DATABASE_URL, { SHARD_COUNT: '2', SHARD_IDS: '1' });
    expect((await bob.type('/mastermind guess yywwdd')).text).toMatch(/`rrggbb`.*`yywwdd`/s);
    expect(first.output.stderr).not.toMatch(/"level":[456]0/);
  });

  /** Both bots in this process, so that one clock moves them both. */
  async function twoShards() {
    const environment = { DATABASE_URL: await newDatabase(), SHARD_COUNT: '2', SHARD_IDS: '0' };
    const table = await setTable({ standIn: { shards: 2 }, environment });
    const channels = channelsOf(table.discord);
    async function startSecond() {
      const quick = {
        now: table.now,
        awake: table.awake,
        log: createLog('silent'),
        frameGapMs: 10,
        sweepPauseMs: 100,
        newThread: borrowThread,
      };
      const bot = await startBot({ ...table.config, shardIds: [1] }, quick);
      onTestFinished(() => bot.stop());
      return bot;
    }
    return { table, channels, startSecond };
  }

  test('leave the games of a shard that is down for that shard to sweep', async () => {
    const { table, channels, startSecond } = await twoShards();
    const { discord, ann, skip } = table;
    const [here, there] = channels;
    const second = await startSecond();
    for (const channel of channels) await ann.in(channel).type('/mastermind start');
    await second.stop();

    skip(DAY + HOUR);
    await discord.until(() => saying(here, 'Final score').length > 0);
    await startSecond();
    expect((await ann.in(there).type('/mastermind board')).ephemeral).toBe(false);
    await table.quiet();
    expect(saying(there, 'Final score')).toEqual([]);

    skip(DAY + HOUR);
    await discord.until(() => saying(there, 'Final score').length > 0);
  });

  test('post each server’s daily results once, through restarts', async () => {
    const { table, channels, startSecond } = await twoShards();
    const { discord, rigSecret, skip } = table;
    const second = await startSecond();
    rigSecret('rrgg');
    for (const channel of channels) {
      const member = discord
        .member(`admin of ${channel.id}`, {
          permissions: PermissionFlagsBits.Administrator,
        })
        .in(channel);
      await member.choose((await member.type('/games-admin settings')).message, channel);
      await member.type('/mastermind daily rrgg');
    }

    skip(DAY);
    await discord.until(() => channels.every((channel) => channel.messages().length > 0));
    await second.stop();
    await Promise.all([table.restart(), startSecond()]);
    await table.quiet();
    const posts = discord.requests.filter(
      ({ method, route }) => method === 'POST' && route.startsWith('/channels'),
    );
    expect(posts).toHaveLength(2);
    expect(channels.map((channel) => channel.messages().length)).toEqual([1, 1]);
  });
});
