import { expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { onBothDatabases } from '../support/databases.js';
import { adminAt } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const NOON = Date.parse('2027-03-01T12:00:00Z');

async function solve(table: Table, member = table.ann.in(table.channel)) {
  table.rigSecret('rbww');
  expect((await member.type('/mastermind daily rbww')).text).toContain('cracked in 1 guess');
}

onBothDatabases((newDatabase) => {
  test('/games today ranks this server’s solvers, names the rest, and shows no peg', async () => {
    const table = await setTable({
      startAt: NOON,
      environment: { DATABASE_URL: await newDatabase() },
    });
    const { ann, bob, eve, discord, channel } = table;
    table.rigSecret('rbww');
    await ann.type('/mastermind daily rrgg');
    await ann.type('/mastermind daily rbww');
    await bob.type('/mastermind daily rbww');
    await eve.type('/mastermind daily yydd');
    const dan = discord.member('dan').in(channel);
    await dan.type('/mastermind daily');
    await dan.tap((await dan.type('/mastermind resign')).message, 'Yes, resign');
    const elsewhere = discord.server('Other').channel();
    await discord.member('zed').in(elsewhere).type('/mastermind daily rbww');
    await discord.member('zoe').in(elsewhere).type('/mastermind daily');

    const { message, text, ephemeral } = await eve.type('/games today');
    expect(ephemeral).toBe(false);
    expect(message!.embeds.slice(1).map((it) => it.description)).toEqual([
      'Solved by 2 of 3\n- **bob** in 1 guess\n- **ann** in 2 guesses\n\nNot solved: **dan**\nYet to finish: **eve**',
      'Nobody here has played it yet.',
    ]);
    expect(text).not.toMatch(/rbww|rrgg|yydd/);
    expect(labelsOf(message!)).toEqual(['Play Mastermind', 'Play Othello']);
    expect(await eve.tap(message, 'Play Mastermind')).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining('`yydd` 0 black, 0 white'),
    });

    await bob.tap((await bob.type('/games forget')).message, 'Yes, erase everything');
    await discord.until(() => bob.messages().some((it) => it.content.startsWith('Done')));
    expect((await eve.type('/games today')).text).not.toContain('bob');
    expect((await ann.in(ann.dm()).type('/games today')).text).toContain('belong to servers');
  });

  test('/games today counts the days on which anyone here solved one, as does the daily post', async () => {
    const table = await setTable({
      startAt: NOON,
      environment: { DATABASE_URL: await newDatabase() },
    });
    const { ann, bob, discord } = table;
    const standings = async () => (await ann.type('/games today')).text;
    const results = discord.channel('results');
    const admin = adminAt(table);
    await admin.choose(
      (await admin.type('/games-admin settings')).message,
      results,
      'Daily results',
    );
    expect(await standings()).toContain('start this server’s streak');

    await solve(table);
    table.skip(DAY);
    expect(await standings()).toContain('**1 day**\nSomeone here must solve');
    await solve(table, bob);
    expect(await standings()).toContain('**2 days**\n-#');
    table.skip(DAY);
    await table.quiet();
    const post = await discord.until(() =>
      results.messages().find((it) => textOf(it).includes('2027-03-02')),
    );
    expect(textOf(post)).toContain('Server streak: **2 days**');

    await solve(table, ann.in(discord.server('Other').channel()));
    table.skip(DAY);
    expect(await standings()).toContain('start this server’s streak');
    await solve(table);
    expect(await standings()).toContain('**1 day**');
  });
});
