import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentsOf } from '../store/samples.js';
import { launch } from '../support/process.js';
import { setTable } from '../support/table.js';
import { settingsFor } from './support.js';

test('beside a running bot, every line is ok, a board comes and goes, and no game changes', async () => {
  const table = await setTable();
  const { discord, channel, ann, config, rigSecret } = table;
  rigSecret('wwbb');
  await ann.type('/mastermind guess rrgg');
  await table.quiet();
  const games = async () => (await contentsOf(config.databaseUrl)).matches;
  const before = { games: await games(), messages: channel.messages() };

  const link = `https://discord.com/channels/${channel.serverId}/${channel.id}`;
  const { code, stdout, stderr } = await launch({
    args: ['doctor', '--channel', link],
    environment: { ...settingsFor(discord), DATABASE_URL: config.databaseUrl },
  }).exited;

  // A busy machine may make a request slow, which is a warning.
  expect(stdout).toMatch(/^((ok  |warn(?= Posting)) \S.*\n)+$/);
  for (const subject of ['Node', 'engine', 'font', 'migration', 'token', 'clock', 'deleted']) {
    expect(stdout).toContain(subject);
  }
  expect(stdout).not.toContain(discord.token);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect({ games: await games(), messages: channel.messages() }).toEqual(before);
  expect((await ann.type('/mastermind guess yyyy')).text).toContain('`rrgg`');
});

test('with nothing set up it fails, checks what it can, and makes no file', async () => {
  const doctor = launch({ args: ['doctor'] });
  const { code, stdout } = await doctor.exited;
  expect(stdout).toMatch(/^fail DISCORD_TOKEN is not set.*\nok .*pinflip\.db can be written/m);
  expect([code, readdirSync(doctor.folder)]).toEqual([1, []]);
});

test("a channel's name is refused, with the way to its id", async () => {
  expect(await launch({ args: ['doctor', '--channel', '#general'] }).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Copy Link'),
  });
});
