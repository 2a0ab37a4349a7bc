import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { formatTranscript, scanTranscripts } from '../../src/games/othello/transcript/index.js';
import {
  BOT_ID,
  BOT_PERMISSIONS,
  labelsOf,
  MEMBER_PERMISSIONS,
  textOf,
  type Actor,
} from '../../src/stand-in/index.js';
import { expectRefusal, movesOf, startDuel, tapDuel } from '../support/boards.js';
import { RATED_WIPEOUT, WIPEOUT } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

async function resign(player: Actor) {
  await player.tap((await player.type('/othello resign')).message, 'Yes, resign');
}

/** Ann beats Bob. */
async function wipeOut(table: Table, place = table.channel, moves = WIPEOUT) {
  const there = { ...table, ann: table.ann.in(place), bob: table.bob.in(place) } as Table;
  await tapDuel(there, await startDuel(there), movesOf(moves));
}

async function crack(table: Table, player: Actor, command = 'guess') {
  table.skip(MINUTE);
  table.rigSecret('rrrr');
  await player.type(`/mastermind ${command} rrrr`);
}

async function listed(viewer: Actor, player = '') {
  const { message } = await viewer.type(`/games history ${player}`);
  return labelsOf(message!).filter((label) => /^\d/.test(label));
}

async function exported({ discord }: Table, viewer: Actor, player = '') {
  const asked = await viewer.tap(
    (await viewer.type(`/games history ${player}`)).message,
    'Export all',
  );
  const { data } = await discord.until(() => asked.current()?.files[0]);
  return [...scanTranscripts(data)].map((it) => it.ok && formatTranscript(it.value.moves));
}

test('a game shows its opponent, result and rating change, and opens from anywhere', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  expectRefusal(await ann.type('/games history'), 'no finished games yet');
  await bob.tap((await ann.type('/othello start @bob')).message, 'Decline');
  table.skip(DAY);
  await wipeOut(table, table.channel, RATED_WIPEOUT);
  await ann.type('/mastermind start');

  expect((await ann.type('/games history')).text).toMatch(
    /Won.* Othello vs \*\*bob\*\*\n-# As Black: Black 25 – 0 White · Rating 1662 \(\+162\)/,
  );
  const away = bob.in(bob.dm());
  const page = await away.type('/games history');
  expect(page.text).toMatch(/Lost.* Othello vs \*\*ann\*\*\n.*Rating 1338 \(−162\)/);
  expect(await listed(ann)).toEqual(['1. Won · Othello vs bob']);

  const game = await away.tap(page.message, '1. Lost · Othello vs ann');
  expect(game).toMatchObject({ ephemeral: true, text: expect.stringContaining('Final score') });
  for (const [label, words] of [
    ['Export', RATED_WIPEOUT],
    ['Replay', RATED_WIPEOUT],
    ['Review', 'average loss'],
  ] as const) {
    const asked = await away.tap(game.message, label);
    expect(asked.ephemeral).toBe(true);
    await discord.until(() => textOf(asked.current()!).includes(words));
  }
});

test('pages hold still while new games end', async () => {
  const table = await setTable();
  const { ann } = table;
  await wipeOut(table);
  for (let game = 0; game < 8; game += 1) await crack(table, ann);
  const first = await ann.type('/games history');
  expect(labelsOf(first.message!)).not.toContain('Newer');
  await crack(table, ann);

  const second = await ann.tap(first.message, 'Older');
  expect(labelsOf(second.message!)).toEqual(['1. Won · Othello vs bob', 'Newer', 'Export all']);
  const back = await ann.tap(second.message, 'Newer');
  expect(back.text).toBe(first.text);
  expect(labelsOf((await ann.tap(back.message, 'Newer')).message!)).not.toContain('Newer');
});

test('Export all gives one file of the Othello games that had moves, or says why not', async () => {
  const table = await setTable();
  const { ann, channel } = table;
  await crack(table, ann);
  const page = await ann.type('/games history');
  expectRefusal(await ann.tap(page.message, 'Export all'), 'Only games of Othello');

  await wipeOut(table);
  for (const moves of [[], ['f5', 'd6']]) {
    table.skip(MINUTE);
    await tapDuel(table, await startDuel(table), moves);
    await resign(ann);
  }
  expect(await exported(table, ann)).toEqual([WIPEOUT, 'f5d6']);
  channel.setBotPermissions(BOT_PERMISSIONS & ~Can.AttachFiles);
  expectRefusal(await ann.tap(page.message, 'Export all'), 'Attach Files');
});

describe('privacy', () => {
  test('others see no DM, other server, daily or hidden channel', async () => {
    const table = await setTable({ startAt: Date.parse('2027-03-01T12:00:00Z') });
    const { ann, bob, eve, discord } = table;
    const staff = discord.channel('staff');
    staff.setPermissions(eve, 0n);
    await wipeOut(table, staff);
    await crack(table, ann.in(staff.addThread('aside')));
    await crack(table, ann.in(ann.dm()));
    await crack(table, ann.in(discord.server('Far').channel()));
    await crack(table, ann, 'daily');
    const secret = table.channel.addThread('secret', { isPrivate: true });
    ann.in(secret).say(`<@${BOT_ID}>`);
    await crack(table, ann.in(secret));

    expectRefusal(await eve.type('/games history @ann'), 'no finished games to show you');
    expect(await listed(eve.in(eve.dm()), '@ann')).toEqual([]);
    expect(await listed(ann)).toHaveLength(5);
    table.skip(DAY);
    expect((await ann.type('/games history')).text).toContain('Daily Mastermind, 2027-03-01');
    expect(await listed(bob, '@ann')).toEqual([
      '1. Won · Mastermind vs computer',
      '2. Won · Othello vs bob',
    ]);

    await tapDuel(table, await startDuel(table), ['f5']);
    await resign(ann);
    expect(await exported(table, eve, '@ann')).toEqual(['f5']);
  });

  test('others see no game that Discord showed to its player alone', async () => {
    const table = await setTable();
    const { ann, bob, discord } = table;
    const server = discord.server('Strict', { bot: 'absent' });
    server.setPermissions(ann, MEMBER_PERMISSIONS & ~Can.UseExternalApps);
    const [hers, his] = [ann.in(server.channel()), bob.in(server.channel())];
    for (const player of [hers, his]) await crack(table, player);
    expect(await listed(his, '@ann')).toEqual([]);
    expect(await listed(hers, '@bob')).toEqual(['1. Won · Mastermind vs computer']);
  });

  test('controls stop working for a member who loses sight of the channel', async () => {
    const table = await setTable();
    const { eve, discord } = table;
    const staff = discord.channel('staff');
    await wipeOut(table, staff);
    const page = await eve.type('/games history @ann');
    const game = await eve.tap(page.message, '1. Won · Othello vs bob');
    expect((await eve.tap(game.message, 'Export')).text).toContain(WIPEOUT);

    staff.setPermissions(eve, 0n);
    expectRefusal(await eve.tap(page.message, '1. Won · Othello vs bob'), 'can no longer see');
    expectRefusal(await eve.tap(page.message, 'Export all'), 'nothing to export');
    expect((await eve.tap(game.message, 'Export')).text).not.toContain(WIPEOUT);
  });

  test('a game in an archived thread goes by the thread’s channel', async () => {
    const table = await setTable();
    const { ann, eve, channel } = table;
    await ann.type('/othello start level:classic thread:true');
    const thread = await table.discord.until(() =>
      channel.threads().find((it) => it.messages()[0]),
    );
    await resign(ann.in(thread));
    await table.quiet();
    await table.restart(() => thread.setThreadState({ archived: true }));
    expect(await listed(eve, '@ann')).toEqual(['1. Lost · Othello vs Computer (classic)']);
  });

  test('an erased member has no history, and their opponent’s stays whole', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    await wipeOut(table);
    table.skip(MINUTE);
    await startDuel(table);
    const asked = await ann.tap((await ann.type('/games forget')).message, 'Yes, erase everything');
    await table.discord.until(() => asked.current()?.content.startsWith('Done'));
    expect(await listed(bob, '@ann')).toEqual([]);
    expect(await listed(bob)).toEqual([
      '1. No result · Othello vs A former player',
      '2. Lost · Othello vs A former player',
    ]);
    expect((await bob.type('/games history')).text).toContain('vs A former player');
  });
});
