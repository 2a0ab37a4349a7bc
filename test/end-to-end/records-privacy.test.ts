import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { contentsOf } from '../store/samples.js';
import {
  embedTitled,
  expectRefusal,
  finalScore,
  movesOf,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { RATED_WIPEOUT, TWENTY_MOVES } from '../support/play.js';
import { answerTo, statsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

/** Searches the raw bytes of the database and its log, so that nothing can hide in a free page. */
function isStored({ config }: Table, id: string) {
  const folder = dirname(config.databaseUrl);
  const files = readdirSync(folder).filter((name) => /\.db(-wal)?$/.test(name));
  return files.some((name) => readFileSync(join(folder, name)).includes(id));
}

async function playEverything(table: Table) {
  const { ann, bob } = table;
  await tapDuel(table, await startDuel(table), movesOf(RATED_WIPEOUT));
  table.rigSecret('rbww');
  await ann.type('/mastermind guess rrgg');
  await bob.type('/mastermind guess rbww');
  table.rigSecret('yyyy');
  await ann.type('/mastermind daily yyyy');
  await table.quiet();
}

async function forget(table: Table, member: Table['ann']) {
  const question = await member.type('/games forget');
  const answer = await member.tap(question.message, 'Yes, erase everything');
  await table.discord.until(() => answer.current()?.content.startsWith('Done'));
  return answer.current()!.content;
}

describe('/games forget', () => {
  test('asks first, and erases nothing on a no', async () => {
    const table = await setTable();
    await playEverything(table);
    const question = await table.ann.type('/games forget');
    expectRefusal(question, 'cannot be undone');
    await table.ann.tap(question.message, 'Keep my data');
    expect(await statsOf(table, table.ann)).toContain('1662');
  });

  test('is a resignation first, in a rated duel', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), movesOf(TWENTY_MOVES));
    await forget(table, table.ann);
    await table.quiet();
    expect(await finalScore(table)).toMatch(/A former player resigned.*bob\*\* 1500 → \*\*1662/s);
    expect(isStored(table, table.ann.id)).toBe(false);
  });

  test('gives no second attempt at the daily, whose mark goes with the day', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    const marks = async () => (await contentsOf(table.config.databaseUrl)).daily_marks;
    table.rigSecret('yyyy');
    await ann.type('/mastermind daily rrgg');
    expect(await forget(table, ann)).toContain('a mark');
    expect(await forget(table, bob)).not.toContain('a mark');
    await table.restart();
    expectRefusal(await ann.type('/mastermind daily yyyy'), 'used today’s attempt');
    expect((await bob.type('/mastermind daily yyyy')).text).toContain('Final score');
    expect([isStored(table, ann.id), (await marks())!.length]).toEqual([false, 1]);

    table.skip(DAY);
    await table.quiet();
    expect(await marks()).toEqual([]);
    expect((await ann.type('/mastermind daily rrgg')).text).toContain('`rrgg`');
  });

  test('leaves no trace of the id or the name anywhere, and the opponent’s record whole', async () => {
    const table = await setTable();
    const { ann, bob, discord } = table;
    await playEverything(table);
    await ann.tap((await ann.type('/games preferences')).message, 'Turn pings: off');
    await answerTo(table, await ann.type('/othello daily'));
    await ann.in(ann.dm()).type('/othello move d3');
    await bob.in(discord.server('Other').channel()).type('/othello start @ann');
    const before = await bob.type('/games stats');
    const traces = [ann.id, '"name":"ann"', `${discord.server().id}ann`];
    expect(traces.map((trace) => isStored(table, trace))).toEqual([true, true, true]);

    await forget(table, ann);
    expect(traces.filter((trace) => isStored(table, trace))).toEqual([]);
    expect(isStored(table, ann.id)).toBe(false);
    expect(isStored(table, bob.id)).toBe(true);
    expect((await bob.type('/games stats')).text).toBe(before.text.replace('rank 2', 'rank 1'));
    const lastDuel = await bob.type('/othello board');
    expect(lastDuel.text).toContain('Black 25 – 0 White');
    expect(lastDuel.text).toContain('🏆 A former player');
    expect(lastDuel.text.match(/1500 → \*\*\d+/g)).toEqual(['1500 → **1338']);
    expect((await bob.type('/mastermind board')).text).toContain('0 white · A former player');
  });

  test('leaves nothing of the games that they were playing alone, not even their DM’s id', async () => {
    const table = await setTable();
    const { ann, discord } = table;
    const dm = ann.dm();
    await ann.in(dm).type('/mastermind guess rrgg');
    await ann.in(dm).type('/mastermind daily rrgg');
    await ann.in(dm).type('/othello start level:master');
    await ann.in(dm).type('/othello move d3');
    expect(isStored(table, dm.id)).toBe(true);

    await forget(table, ann);
    expect(isStored(table, dm.id)).toBe(false);
    const ended = () =>
      ann
        .in(dm)
        .messages()
        .filter((it) => embedTitled(it, /^Final score/));
    await discord.until(() => ended().length === 3);
    await table.quiet();
  });

  test('ends the board of an erased game, though only its row knew where that was', async () => {
    const table = await setTable();
    const ann = { ...table.ann, ...table.ann.in(table.ann.dm()) };
    const started = await ann.type('/othello start');
    await table.restart();
    await forget(table, ann);

    await table.discord.until(() => embedTitled(started.current(), /^Final score/));
    expect(ann.messages().filter(({ embeds }) => embeds.length > 0)).toHaveLength(1);
  });

  test('names the right side of a challenge that it calls off', async () => {
    const table = await setTable();
    const challenge = await table.ann.type('/othello start open:true');
    await forget(table, table.ann);
    await table.discord.until(() => challenge.current()?.content.includes('cancelled'));
    expect(challenge.current()?.content).toContain('from A former player');
  });

  test('ends a duel that has hardly begun with no result, and lets the channel’s own game go on', async () => {
    const table = await setTable();
    const { ann, bob, discord } = table;
    const crowd = discord.channel('crowd');
    table.rigSecret('rbww');
    await ann.in(crowd).type('/mastermind guess rrgg');
    await tapDuel(table, await startDuel(table), ['d3']);

    await forget(table, ann);
    expect(await finalScore(table)).toContain('Final score: no result');
    expect((await bob.in(crowd).type('/mastermind guess rbww')).text).toContain('cracked in 2');
    expect(isStored(table, ann.id)).toBe(false);
  });
});

describe('a server that removes the bot', () => {
  async function playedInServer() {
    const table = await setTable();
    await playEverything(table);
    return { table, server: table.discord.server() };
  }

  test('is erased after 30 days and not before, while a member’s streak stays theirs', async () => {
    const { table, server } = await playedInServer();
    server.setBot('absent');
    await table.quiet();
    table.skip(29 * DAY);
    await table.quiet();
    expect(isStored(table, server.id)).toBe(true);

    table.skip(DAY);
    await table.quiet();
    expect(isStored(table, server.id)).toBe(false);
    expect(isStored(table, table.channel.id)).toBe(false);
    expect(isStored(table, table.bob.id)).toBe(false);
    expect(await statsOf(table, table.ann.in(table.ann.dm()))).toContain('(best 1)');
  });

  test('is noticed even if the bot was down at the time', async () => {
    const { table, server } = await playedInServer();
    await table.restart(() => server.setBot('absent'));
    await table.quiet();
    table.skip(30 * DAY);
    await table.quiet();
    expect(isStored(table, server.id)).toBe(false);
  });

  test.each(['absent', 'outage'] as const)(
    'keeps everything if it is back from %s',
    async (how) => {
      const { table, server } = await playedInServer();
      server.setBot(how);
      await table.quiet();
      // An outage is no removal, however long it lasts.
      table.skip((how === 'outage' ? 40 : 20) * DAY);
      await table.quiet();
      server.setBot('present');
      await table.quiet();
      table.skip(40 * DAY);
      await table.quiet();
      expect(await statsOf(table, table.ann)).toContain('1662');
    },
  );
});
