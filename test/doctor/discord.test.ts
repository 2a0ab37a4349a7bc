import { PermissionFlagsBits as Can, UserFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { BOT_PERMISSIONS, controlsOf } from '../../src/stand-in/index.js';
import { setTable, strictStandIn } from '../support/table.js';
import { diagnose, settingsFor } from './support.js';

const defaults = (permissions: bigint, ...scopes: string[]) => ({
  integration_types_config: {
    0: { oauth2_install_params: { scopes, permissions: String(permissions) } },
  },
});

describe('the application', () => {
  test.each([
    [/^fail .*Endpoint URL.*Empty/m, { interactions_endpoint_url: 'https://hooks.example/a' }],
    [/^fail .*Turn on Guild Install/m, { integration_types_config: { 1: {} } }],
    [/^warn .*turn on User Install/m, { integration_types_config: { 0: {} } }],
    [/^fail .*Code Grant/m, { bot_require_code_grant: true }],
    [/^warn .*Add the scope bot/m, defaults(0n, 'applications.commands')],
    [/^warn .*Add Attach Files to/m, defaults(BOT_PERMISSIONS & ~Can.AttachFiles, 'bot')],
    [/^ok .*Default Install Settings/m, defaults(Can.Administrator, 'bot')],
    [/^warn .*80 servers.*Verify/m, { approximate_guild_count: 80 }],
    [/^ok .*: 800/m, { approximate_guild_count: 800, bot: { flags: UserFlags.VerifiedBot } }],
  ])('earns %s', async (line, application) => {
    const discord = await strictStandIn({ application: application as object });
    expect(await diagnose(settingsFor(discord))).toMatch(line);
  });

  test.each([
    [/^warn 40 of today's 1000.*60 min/m, { logins: { remaining: 40, reset_after: HOUR } }],
    [/^warn The clock is 30\d s ahead/m, { now: () => Date.now() - 5 * MINUTE }],
    [/^warn The clock is (29\d|300) s behind/m, { now: () => Date.now() + 5 * MINUTE }],
    [/^warn No commands are registered/m, {}],
  ])('on its day earns %s, and is only read', async (line, settings) => {
    const discord = await strictStandIn(settings);
    expect(await diagnose(settingsFor(discord))).toMatch(line);
    expect(new Set(discord.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  });

  test("with another version's commands names a difference", async () => {
    const { discord } = await setTable();
    const othello = discord.world.commands.get('global')!.find(({ name }) => name === 'othello')!;
    othello.options = othello.options!.filter(({ name }) => name !== 'undo');
    expect(await diagnose(settingsFor(discord))).toMatch(/^warn .*\/othello undo is missing/m);
  });

  test('with a wrong token says so, and does not quote it', async () => {
    const discord = await strictStandIn();
    const lines = await diagnose({ ...settingsFor(discord), DISCORD_TOKEN: 'wrong.token' });
    expect(lines).toMatch(/^fail Discord rejected DISCORD_TOKEN/m);
    expect(lines).not.toContain('wrong.token');
  });

  test('out of reach names the setting to check', async () => {
    const discord = await strictStandIn();
    discord.faults.once('reset');
    expect(await diagnose(settingsFor(discord))).toMatch(/^fail Cannot reach.*DISCORD_API_URL/m);
  });
});

describe('a channel', () => {
  async function visit({ without = 0n, inThread = false, ...settings } = {}) {
    const discord = await strictStandIn(settings);
    discord.channel().setBotPermissions(BOT_PERMISSIONS & ~without);
    const channel = inThread ? discord.channel().addThread('games') : discord.channel();
    const run = () => diagnose(settingsFor(discord), channel.id);
    const written = () => discord.requests.filter(({ message }) => message);
    return { discord, channel, run, written };
  }

  test('gets a board that moves in both styles and cannot be tapped, then loses it', async () => {
    const { channel, run, written } = await visit({ rateLimits: true } as object);
    const lines = await run();
    expect(lines).toMatch(/Posting a board took \d+ ms, and editing it (\d+, ){3}\d+ ms/);
    expect(lines).toMatch(/^ok +Rate limits: POST 4 of 5 left for [\d.]+ s; PATCH \d of 5/m);
    const formats = written().map(({ files }) => files[0]!.name.slice(-3));
    expect(formats).toEqual(['png', 'png', 'png', 'gif', 'png']);
    const controls = controlsOf(written()[0]!.message!);
    expect(new Set(controls.map(({ disabled }) => disabled))).toEqual(new Set([true]));
    expect(channel.messages()).toEqual([]);
  });

  test.each([
    [/^warn .*lacks Attach Files\./m, { without: Can.AttachFiles }, true],
    [/^warn .*lacks Embed Links\./m, { without: Can.EmbedLinks }, true],
    [/^fail .*lacks Send Messages, so/m, { without: Can.SendMessages }, false],
    [/^fail Cannot use the channel.*may view it/m, { without: Can.ViewChannel }, false],
    [/^ok +In #games/m, { without: Can.SendMessages, inThread: true }, true],
    [/^fail .*in Threads, so/m, { without: Can.SendMessagesInThreads, inThread: true }, false],
  ])('earns %s', async (line, place, isPosted) => {
    const { channel, run, written } = await visit(place);
    const lines = await run();
    expect(lines).toMatch(line);
    expect([written().length > 0, !/^fail/m.test(lines)]).toEqual([isPosted, isPosted]);
    expect(channel.messages()).toEqual([]);
  });

  test.each([
    ['server-error', /^fail The board could not be edited/m],
    ['rate-limit-user', /^warn Rate limits.*held back/m],
  ] as const)('reports a %s on an edit, and still loses the board', async (fault, line) => {
    const { discord, channel, run } = await visit();
    discord.faults.once(fault, { when: ({ method }) => method === 'PATCH' });
    expect(await run()).toMatch(line);
    expect(channel.messages()).toEqual([]);
  });
});

test('a voice channel is joined, played in twice and left', async () => {
  const discord = await strictStandIn({ shards: 2 });
  const server = discord.server('Second');
  const lounge = server.addVoiceChannel('Lounge');
  const audition = (id: string) => diagnose(settingsFor(discord), undefined, id);

  expect(await audition(lounge.id)).toMatch(/^ok .*“quack” twice/m);
  expect(discord.sounds).toEqual(['quack', 'quack']);
  await discord.until(() => server.voiceOf({ id: discord.botId }) === undefined);
  expect(await audition(server.channel().id)).toMatch(/^fail .*no soundboard/m);
  lounge.setBotPermissions(BOT_PERMISSIONS | Can.Connect);
  expect(await audition(lounge.id)).toMatch(/^fail .*lacks Speak, Use Soundboard/m);
});
