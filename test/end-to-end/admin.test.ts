import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/core/time.js';
import {
  BOT_PERMISSIONS,
  ClientRefusal,
  controlsOf,
  labelsOf,
  MEMBER_PERMISSIONS,
} from '../../src/stand-in/index.js';
import { expectRefusal, finalScore, startDuel } from '../support/boards.js';
import { adminAt, changeSetting } from '../support/play.js';
import { setTable } from '../support/table.js';

describe('settings', () => {
  test('take effect, outlast a restart, and stay in their own server', async () => {
    const table = await setTable();
    const { ann, discord } = table;
    await changeSetting(table, 'Default level: club');
    await changeSetting(table, 'Idle limit: 1 h');
    await table.restart();
    const elsewhere = discord.server('Other').channel();

    expect((await ann.type('/othello start')).text).toContain('Computer (club)');
    expect((await ann.in(elsewhere).type('/othello start')).text).toContain(
      'Computer (auto, strength 2)',
    );
    table.skip(HOUR);
    expect(await finalScore(table)).toContain('expired after 1 h');
    expect((await ann.in(elsewhere).type('/othello move d3')).text).toContain('Black played');
    expect((await adminAt(table, elsewhere).type('/games-admin settings')).text).toMatch(
      /steps.*Threads by default\*\*: off.*auto.*1 day.*Daily results\*\*: off/s,
    );
  });

  test('set and clear the channel for daily results', async () => {
    const table = await setTable();
    const admin = adminAt(table);
    const panel = (await admin.type('/games-admin settings')).message;

    expect((await admin.choose(panel, table.channel, 'Daily results')).text).toContain(
      `<#${table.channel.id}>`,
    );
    expect((await admin.choose(panel, [], 'Daily results')).text).toContain(
      '**Daily results**: off',
    );
  });

  test('warn of a results channel where the bot cannot post, until it can', async () => {
    const table = await setTable();
    const admin = adminAt(table);
    const news = table.discord.channel('news');
    news.setBotPermissions(BOT_PERMISSIONS & ~Can.SendMessages);
    const panel = (await admin.type('/games-admin settings')).message;

    expect((await admin.choose(panel, news, 'Daily results')).text).toContain(
      'I cannot post there without **Send Messages**',
    );
    news.setBotPermissions(BOT_PERMISSIONS);
    expect((await admin.type('/games-admin settings')).text).not.toContain('cannot post');
  });
});

describe('authority', () => {
  test('is lacking in a DM, and where only a user installed the app', async () => {
    const table = await setTable();
    const away = table.discord.server('Away', { bot: 'absent' }).channel();

    for (const actor of [adminAt(table, away), table.ann.in(table.ann.dm())]) {
      await expect(actor.type('/games-admin list')).rejects.toThrow(ClientRefusal);
    }
  });

  test('is lacking in an ordinary member, and whole with Manage Server alone', async () => {
    const table = await setTable();
    const { eve, discord } = table;
    const board = await startDuel(table);

    for (const line of ['settings', 'check', 'list', 'end othello']) {
      expectRefusal(await eve.type(`/games-admin ${line}`), /You need the .*Manage Server/);
    }
    expect((await table.ann.tap(board, 'd3')).text).toContain('White to move');

    discord.server().setPermissions(eve, MEMBER_PERMISSIONS | Can.ManageGuild);
    expect((await eve.type('/games-admin settings')).text).toContain('Settings for this server');
    expect((await eve.type('/games-admin end othello')).text).toContain('Ended');
  });

  test('to moderate does not reach the settings', async () => {
    const { discord, eve } = await setTable();
    discord.server().setPermissions(eve, MEMBER_PERMISSIONS | Can.ManageMessages);

    expect((await eve.type('/games-admin list')).text).toContain('No games');
    expectRefusal(await eve.type('/games-admin settings'), 'Manage Server');
  });

  test('is checked again on every control', async () => {
    const table = await setTable();
    const { discord, channel } = table;
    const admin = adminAt(table);
    const board = await startDuel(table);
    const panel = (await admin.type('/games-admin settings')).message!;
    const list = (await admin.type('/games-admin list')).message!;
    discord.server().setPermissions(discord.member('ada'), MEMBER_PERMISSIONS);

    for (const message of [panel, list]) {
      for (const control of controlsOf(message)) {
        const pick = 'options' in control ? control.options.at(-1)!.value : channel;
        const menu = 'custom_id' in control ? control.custom_id : undefined;
        expectRefusal(await admin.choose(message, pick, menu), 'You need the');
      }
    }
    expect(controlsOf(panel)).toHaveLength(5);
    expect((await table.ann.tap(board, 'd3')).text).toContain('White to move');
  });
});

test('check names each missing permission and what it costs', async () => {
  const table = await setTable();
  const check = async () => (await adminAt(table).type('/games-admin check')).text;

  expect(await check()).toContain('every permission');
  table.channel.setBotPermissions(BOT_PERMISSIONS & ~Can.AttachFiles & ~Can.CreatePublicThreads);
  expect((await check()).split('\n').slice(1)).toEqual([
    '- **Attach Files**: Boards are text instead of pictures. **Export all** cannot send its file.',
    '- **Create Public Threads**: A game cannot have a thread of its own. Tournaments cannot be held.',
  ]);
  table.channel.setBotPermissions(0n);
  expect((await check()).match(/^- /gm)).toHaveLength(6);
});

describe('managing games', () => {
  test('`end` stops one with no result, and frees the channel', async () => {
    const table = await setTable();
    const admin = adminAt(table);
    await startDuel(table);

    expectRefusal(await admin.type('/games-admin end mastermind'), 'No game of Mastermind');
    await admin.type('/games-admin end othello');
    expect(await finalScore(table)).toMatch(/no result.*A moderator ended the game/s);
    expect((await table.eve.type('/othello start')).ephemeral).toBe(false);
  });

  test('`list` shows the games of this server alone, and ends the one that is picked', async () => {
    const table = await setTable();
    const { ann, discord, channel } = table;
    const elsewhere = discord.server('Other').channel();
    for (const place of [channel, elsewhere, ann.dm()])
      await ann.in(place).type('/mastermind start');
    const admin = adminAt(table, discord.channel('staff'));
    const list = await admin.type('/games-admin list');

    expect(list.text.match(/<#\d+>/g)).toEqual([`<#${channel.id}>`]);
    expect((await admin.tap(list.message, '1. Mastermind #general')).text).toContain('No games');
    expect(await finalScore(table)).toContain('A moderator ended the game');
    expect((await admin.tap(list.message, '1. Mastermind #general')).text).toContain(
      'already ended',
    );
    expect((await adminAt(table, elsewhere).type('/games-admin list')).text).toContain('1 game is');
  });

  test('`list` cannot end a game of another server, whatever is picked', async () => {
    const table = await setTable();
    const elsewhere = table.discord.server('Other').channel();
    await table.ann.type('/othello start');
    await table.ann.in(elsewhere).type('/othello start');
    const theirs = (await adminAt(table, elsewhere).type('/games-admin list')).message!;
    const ours = (await adminAt(table).type('/games-admin list')).message!;
    await adminAt(table).tap({ ...ours, components: theirs.components }, '1. Othello #general');

    expect((await adminAt(table, elsewhere).type('/games-admin list')).text).toContain('1 game is');
  });

  test('`list` keeps a moderator to the channels that are theirs to moderate', async () => {
    const table = await setTable();
    const { ann, eve, discord, channel } = table;
    const [own, hidden] = [discord.channel('own'), discord.channel('hidden')];
    for (const place of [channel, own, hidden]) await ann.in(place).type('/othello start');
    const everything = (await adminAt(table).type('/games-admin list')).message!;
    const moderator = MEMBER_PERMISSIONS | Can.ManageMessages;

    own.setPermissions(eve, moderator);
    const list = (await eve.in(own).type('/games-admin list')).message!;
    expect(labelsOf(list)).toEqual(['1. Othello #own']);
    await eve.in(own).tap({ ...list, components: everything.components }, '1. Othello #general');
    expect((await adminAt(table).type('/games-admin list')).text).toContain('3 games');

    const max = discord.member('max', { permissions: moderator });
    hidden.setPermissions(max, 0n);
    const seen = (await max.in(channel).type('/games-admin list')).message!;
    expect(labelsOf(seen)).toEqual(['1. Othello #general', '2. Othello #own']);
  });

  test('`list` stays within Discord’s limits in a busy server', async () => {
    const table = await setTable();
    for (let count = 0; count < 30; count += 1) {
      await table.ann
        .in(
          table.discord.channel(`${count}`.padEnd(count % 2 === 0 ? 2 : 3, 'x') + '🎲'.repeat(48)),
        )
        .type('/othello start @bob');
    }
    const list = await adminAt(table).type('/games-admin list');

    expect(list.text).toMatch(/30 games are running.*and 10 more/s);
    expect(labelsOf(list.message!)).toHaveLength(20);
    expect(labelsOf(list.message!).join()).not.toMatch(/\p{Surrogate}/u);
  });
});
