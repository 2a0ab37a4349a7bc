import { PermissionFlagsBits as Can, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, VOICE_PERMISSIONS } from '../../src/stand-in/index.js';
import { expectRefusal, movesOf, startDuel } from '../support/boards.js';
import { BLACK_SKIPS, settledOn } from '../support/play.js';
import { setTable } from '../support/table.js';

/** Ann is in a voice channel. */
async function setLounge(options = {}) {
  const table = await setTable(options);
  const { discord, ann } = table;
  const server = discord.server();
  const bot = { id: discord.botId };
  const lounge = server.addVoiceChannel('Lounge');
  server.setVoice(ann, lounge);
  return {
    ...table,
    server,
    bot,
    lounge,
    letAdd: () => server.setPermissions(bot, BOT_PERMISSIONS | Can.CreateGuildExpressions),
    toggle: async (member = ann) => {
      const turn = await member.type('/games sound');
      return (await discord.until(() => turn.current()?.content)) as string;
    },
    left: () => discord.until(() => server.voiceOf(bot) === undefined),
    /** Waits for that many sounds, and takes all that there have been. */
    heard: async (count: number) => {
      await discord.until(() => discord.sounds.length >= count);
      return discord.sounds.splice(0).map((name) => name.replace('Pinflip ', ''));
    },
  };
}

const linkIn = (text: string) =>
  new PermissionsBitField(BigInt(/permissions=(\d+)/.exec(text)![1]!));

test('a listener hears their public games: each move, a skip, a loss and a win', async () => {
  const table = await setLounge();
  const { discord, server, ann, bob, eve, heard } = table;
  table.letAdd();
  await startDuel(table);
  const moves = movesOf(BLACK_SKIPS);
  for (const [at, move] of moves.slice(0, -1).entries())
    await [ann, bob][at % 2]!.type(`/othello move ${move}`);
  expect(discord.sounds).toEqual([]);

  expect(await table.toggle()).toContain(`<#${table.lounge.id}>`);
  expect(await heard(1)).toEqual(['place']);
  await bob.type(`/othello move ${moves.at(-1)}`);
  expect(await heard(2)).toEqual(['place', 'skip']);
  await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
  expect(await heard(1)).toEqual(['loss']);

  table.rigSecret('rrgg');
  await ann.type('/mastermind guess rrgg');
  expect(await heard(2)).toEqual(['place', 'win']);
  await ann.type('/othello start level:classic');
  await ann.type('/othello move d3');
  expect(await heard(2)).toEqual(['place', 'place']);

  await ann.type('/mastermind daily rrgg');
  await eve.type('/mastermind guess rrgg');
  expect(await table.toggle()).toContain('off');
  await table.left();
  await ann.type('/mastermind guess rrbb');
  await table.quiet();
  expect(discord.sounds).toEqual([]);

  const friends = await ann.tap((await ann.type('/games home')).message, 'Friends');
  await ann.tap(friends.message, 'Sound on/off');
  expect(await heard(1)).toEqual(['place']);
  expect(server.sounds()).toHaveLength(4);
});

test('the bot stays while anyone listens, and no longer', async () => {
  const table = await setLounge();
  const { server, bot, lounge, ann, bob, toggle, left } = table;
  table.letAdd();
  server.setVoice(bob, lounge);
  await Promise.all([toggle(ann), toggle(bob)]);
  expect(server.sounds()).toHaveLength(4);

  server.setVoice(ann, server.addVoiceChannel('Attic'));
  expect(await toggle(ann)).toContain(`listening in <#${lounge.id}>`);
  server.setVoice(bob, null);
  await left();

  await toggle();
  table.skip(9 * MINUTE);
  await ann.type('/mastermind guess rrgg');
  table.skip(9 * MINUTE);
  await table.quiet();
  expect(server.voiceOf(bot)).toBe(server.voiceOf(ann));
  table.skip(MINUTE);
  await table.quiet();
  await left();

  await toggle();
  server.setVoice(bot, lounge);
  await left();
  expect(await toggle()).toContain('Sound is on');
  await table.restart();
  await left();
});

test('what stands in the way is named, and Discord’s own sounds fill in', async () => {
  const table = await setLounge();
  const { server, lounge, ann, bob, toggle, heard } = table;
  expectRefusal(await bob.type('/games sound'), 'Join a voice channel');
  expectRefusal(await ann.in(ann.dm()).type('/games sound'), 'in a server');

  lounge.setBotPermissions(BOT_PERMISSIONS | Can.Connect);
  const refusal = await toggle();
  expect(refusal).toMatch(/Speak.*Use Soundboard/);
  expect(linkIn(refusal).bitfield).toBe(VOICE_PERMISSIONS | Can.CreateGuildExpressions);

  lounge.setBotPermissions(VOICE_PERMISSIONS);
  expect(await toggle()).toMatch(/Sound is on.*Create Expressions.*permissions=/s);
  expect(await heard(1)).toEqual(['quack']);

  await toggle();
  table.letAdd();
  server.setLimits({ soundSlots: 1 });
  expect(await toggle()).toContain('no room');
  table.rigSecret('rrgg');
  await ann.type('/mastermind guess rrgg');
  expect((await heard(3)).toSorted()).toEqual(['golf clap', 'place', 'place']);
});

test('a sound holds up no move, and one that would be late is dropped', async () => {
  const table = await setLounge();
  const { discord, ann } = table;
  await table.toggle();
  await table.heard(1);
  const when = ({ route }) => route.endsWith('send-soundboard-sound');
  discord.faults.once('rate-limit-shared', { when, delay: 50 });
  discord.faults.once('server-error', { when });

  await ann.type('/othello start level:classic');
  await ann.type('/othello move d3');
  await settledOn(table, ['d3', 'c3']);
  await discord.until(() => discord.faults.counts['server-error']);
  await table.quiet();
  expect(discord.sounds).toEqual([]);
});

test('a voter hears the channel’s move and the computer’s, and no vote', async () => {
  const table = await setLounge();
  const { message } = await table.bob.type('/othello vote minutes:1');
  table.letAdd();
  await table.toggle();
  await table.heard(1);
  await table.ann.tap(message, 'd3');
  await table.quiet();
  expect(table.discord.sounds).toEqual([]);
  table.skip(MINUTE);
  expect(await table.heard(2)).toEqual(['place', 'place']);
});
