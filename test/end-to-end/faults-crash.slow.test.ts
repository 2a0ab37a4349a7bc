import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBot } from '../../bench/bot-process.js';
import { textOf } from '../../src/stand-in/index.js';
import { scratchFolder, strictStandIn, takeOver } from '../support/table.js';

/** The built bot in a process of its own, which can be killed between any two things that it does. */
async function setCrashTable() {
  const discord = await strictStandIn();
  const folder = scratchFolder();
  const environment = { DATABASE_URL: join(folder, 'pinflip.db') };
  const bot = launchBot(discord, { folder, environment, onLine: () => {} });
  onTestFinished(() => bot.stop('SIGKILL'));
  expect(await bot.online).toBe(true);
  const channel = discord.channel();
  return {
    discord,
    channel,
    ann: discord.member('ann').in(channel),
    texts: () => channel.messages().map(textOf),
    crash: async (whileDown: () => void) => {
      await bot.stop('SIGKILL');
      whileDown();
      await takeOver(discord, environment.DATABASE_URL);
    },
    /** Kills the bot as Discord takes a message that fits, before the bot can hear that it did. */
    crashOn: async (pattern: RegExp) => {
      await new Promise((resolve) => {
        const unwatch = discord.watch((change) => {
          if (change.kind !== 'message' || !pattern.test(textOf(change.message))) return;
          unwatch();
          resolve(bot.stop('SIGKILL'));
        });
      });
      await takeOver(discord, environment.DATABASE_URL);
    },
  };
}

const SETTLED = /rrgg: \d black/;

test('a board that was posted as the bot died is found, finished, and takes over', async () => {
  const { discord, ann, texts, crashOn } = await setCrashTable();
  await ann.type('/mastermind start pegs:6 colours:10');
  const [turn] = await Promise.all([ann.type('/mastermind guess oorrgg'), crashOn(/`oorrgg`/)]);

  await discord.until(() => texts().length === 1 && SETTLED.test(texts()[0]!));
  expect(ann.messages().map(({ id }) => id)).toEqual([turn.message!.id]);
});

test('a first board that was posted as the bot died is not posted again', async () => {
  const { discord, ann, texts, crashOn } = await setCrashTable();
  await Promise.all([ann.type('/mastermind guess rrgg'), crashOn(/`rrgg`/)]);

  await discord.until(() => texts().some((text) => SETTLED.test(text)));
  expect(texts()).toHaveLength(1);
});

test('a retirement that a crash cut short is made after the restart', async () => {
  const { discord, ann, texts, crash } = await setCrashTable();
  await ann.type('/mastermind start pegs:6 colours:10');
  const [old] = ann.messages();
  const [, oldToken] = /([^/]+)\/callback/.exec(discord.writesTo(old)[0]!.path)!;
  // Every request by token fails, so the old board is still owed its retirement when the bot dies.
  const when = ({ route }: { route: string }) => route.startsWith('/webhooks');
  for (let tries = 0; tries < 200; tries += 1) discord.faults.once('server-error', { when });
  await ann.type('/mastermind guess oorrgg');
  await discord.until(() =>
    discord.requests.some(({ path, status }) => status >= 500 && path.includes(oldToken!)),
  );
  expect(texts()).toHaveLength(2);
  await crash(() => discord.faults.stop());

  await discord.until(() => texts().length === 1);
  expect(texts()[0]).toContain('`oorrgg`');
});

test('a board that replaced a deleted one as the bot died is still the board', async () => {
  const { discord, channel, ann, texts, crashOn } = await setCrashTable();
  const board = (await ann.type('/mastermind start pegs:6 colours:10')).message!;
  let pad = (await ann.tap(board, 'Guess')).message;
  for (const peg of ['orange', 'orange', 'red', 'red', 'green', 'green']) {
    pad = (await ann.tap(pad, peg)).message;
  }
  channel.deleteMessage(board);
  await Promise.all([ann.tap(pad, 'Submit'), crashOn(SETTLED)]);

  await ann.type('/mastermind guess bbbbbb');
  await discord.until(() => texts().length === 1);
  expect(texts()[0]).toContain('`bbbbbb`');
});
