import { expect, test } from 'vitest';
import type { StandIn } from '../../src/stand-in/index.js';
import { setTable } from '../support/table.js';

/** The library tries each request four times, with no pause. */
const TRIES = 4;

const listed = (discord: StandIn) => discord.world.commands.get('global') ?? [];
const puts = (discord: StandIn) => discord.requests.filter(({ method }) => method === 'PUT');

function fail(discord: StandIn, method: string, times: number) {
  const when = (it: { method: string; route: string }) =>
    it.method === method && it.route.endsWith('/commands');
  for (let left = times; left > 0; left -= 1) discord.faults.once('server-error', { when });
}

test('an Entry Point command is kept', async () => {
  const table = await setTable();
  const { discord, ann } = table;
  discord.enableActivities();
  const { id, type, name, handler } = listed(discord).at(-1)!;
  await table.restart();

  expect(puts(discord).map(({ status }) => status)).toEqual([200, 200]);
  expect(listed(discord)).toContainEqual(expect.objectContaining({ id, type, name, handler }));
  expect((await ann.type('/othello start')).text).toContain('Black to move');
});

test.each(['GET', 'PUT'])('a first start outlasts a failing %s, with pauses', async (method) => {
  const table = await setTable({ sweepPauseMs: 50 });
  const { discord, ann } = table;
  await table.restart(() => {
    discord.world.commands.clear();
    fail(discord, method, 2 * TRIES);
  });

  const failed = discord.requests.filter(({ status }) => status === 502);
  expect(failed).toHaveLength(2 * TRIES);
  expect(failed[TRIES]!.at - failed[TRIES - 1]!.at).toBeGreaterThanOrEqual(40);
  expect((await ann.type('/othello start')).text).toContain('Black to move');
});

test('the commands that are there are served until Discord takes the new ones', async () => {
  const table = await setTable({ sweepPauseMs: 20 });
  const { discord, ann } = table;
  const games = listed(discord).find(({ name }) => name === 'games')!;
  games.description = 'Of an older version';
  await table.restart(() => fail(discord, 'PUT', 1000));

  expect((await ann.type('/games help')).text).toContain(`</games help:${games.id}>`);
  expect(listed(discord)).toContain(games);
  discord.faults.stop();
  await discord.until(() => !listed(discord).includes(games));
});

test('a stop ends the retries', async () => {
  const table = await setTable({ sweepPauseMs: 20, frameGapMs: 100 });
  const { discord } = table;
  await table.restart(() => fail(discord, 'PUT', 1000));
  await table.restart(() => discord.faults.stop());
  await table.quiet();

  expect(puts(discord).filter(({ status }) => status === 200)).toHaveLength(2);
});
