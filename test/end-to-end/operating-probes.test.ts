import { execFileSync } from 'node:child_process';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { squaresOn } from '../support/boards.js';
import { lacksCluster } from '../support/databases.js';
import { boardSaying } from '../support/play.js';
import { startCluster } from '../support/postgres.js';
import { eventually, probes } from '../support/probes.js';
import { setTable } from '../support/table.js';

const HEALTHY = { status: 200, ok: true, gateway: true, database: true };

test('/healthz is false while the gateway is down, and true once it is back', async () => {
  const { HTTP_PORT, health, get } = await probes();
  const { discord } = await setTable({ environment: { HTTP_PORT } });
  expect(await health()).toEqual(HEALTHY);
  expect((await get('/')).status).toBe(404);
  expect((await get('/healthz', { method: 'POST' })).status).toBe(405);

  discord.dropGateway({ resumable: false });
  await eventually(health).toEqual({ status: 503, ok: false, gateway: false, database: true });
  await eventually(health).toEqual(HEALTHY);
});

test('/healthz is false while the gateway is silent', async () => {
  const { HTTP_PORT, health } = await probes();
  const { discord, skip } = await setTable({ environment: { HTTP_PORT } });
  expect(await health()).toEqual(HEALTHY);
  discord.silenceGateway();
  skip(MINUTE);
  await eventually(health).toEqual({ status: 503, ok: false, gateway: false, database: true });
  discord.dropGateway();
  await eventually(health).toEqual(HEALTHY);
});

test('/healthz is false once the database is found damaged', async () => {
  const { HTTP_PORT, health } = await probes();
  const { config, ann } = await setTable({ environment: { HTTP_PORT }, expectErrors: true });
  const other = new Sqlite(config.databaseUrl);
  const { rootpage } = other
    .prepare(`select rootpage from sqlite_master where name = 'preferences'`)
    .get() as { rootpage: number };
  // A write from elsewhere makes the bot read its pages from the file again.
  other.exec(
    `insert into preferences (member_id, turn_pings, text_boards) values ('${ann.id}', 0, 0); pragma wal_checkpoint(truncate)`,
  );
  const overwrite = [`of=${config.databaseUrl}`, 'bs=4096', `seek=${rootpage - 1}`, 'conv=notrunc'];
  execFileSync('dd', overwrite, { input: Buffer.alloc(4096, 0xff), stdio: 'pipe' });

  expect((await ann.type('/games preferences')).text).toContain('did not go through');
  expect(await health()).toEqual({ status: 503, ok: false, gateway: true, database: false });
});

test('/metrics counts responses, games, shed frames and 429s', async () => {
  const { HTTP_PORT, metric, get } = await probes();
  const { discord, ann } = await setTable({
    environment: { HTTP_PORT },
    isUnderPressure: () => true,
  });
  expect(await metric('pinflip_live_games')).toBe(0);
  expect(await metric('pinflip_frames_shed_total')).toBe(0);

  discord.faults.once('rate-limit-shared', { delay: 300 });
  await ann.type('/mastermind start');
  await ann.type('/othello move d3');

  await eventually(() => metric('pinflip_response_seconds_count{kind="command"}')).toBe(2);
  expect(await metric('pinflip_response_seconds_sum{kind="command"}')).toBeGreaterThan(0.3);
  expect(await metric('pinflip_live_games')).toBe(2);
  expect(await metric('pinflip_servers')).toBe(1);
  expect(await metric('pinflip_frames_shed_total')).toBeGreaterThan(0);
  expect(await metric('pinflip_rate_limited_total{scope="shared"}')).toBe(1);
  expect(await metric('pinflip_rate_limited_total{scope="global"}')).toBe(0);
  expect(await metric('pinflip_worker_queue')).toBe(0);
  expect(await metric('nodejs_eventloop_lag_p99_seconds')).toBeGreaterThan(0);
  expect(await (await get('/metrics')).text()).not.toContain(ann.id);
});

test('frames are shed while the computer has more moves to find than threads, and only then', async () => {
  const { HTTP_PORT, metric } = await probes();
  const table = await setTable({ environment: { HTTP_PORT } });
  const playMaster = async (name: string) => {
    const place = table.discord.channel(name);
    const ann = table.ann.in(place);
    await ann.type('/othello start level:master colour:black opening:true');
    const board = await boardSaying(table, 'Black to move', place);
    return async () => {
      const turn = await ann.tap(board, squaresOn(board)[0]!);
      expect(turn.text).toContain('White is thinking');
      await boardSaying(table, 'Black to move', place);
    };
  };
  const alone = await playMaster('alone');
  const crowd = await Promise.all(['a', 'b', 'c', 'd', 'e', 'f'].map(playMaster));

  await alone();
  await table.quiet();
  expect(await metric('pinflip_frames_shed_total')).toBe(0);
  await Promise.all(crowd.map((move) => move()));
  expect(await metric('pinflip_frames_shed_total')).toBeGreaterThan(0);
});

test('a port that is taken stops the start, and names the setting', async () => {
  const { HTTP_PORT } = await probes();
  await setTable({ environment: { HTTP_PORT } });
  await expect(setTable({ environment: { HTTP_PORT } })).rejects.toThrow(/HTTP_PORT.*EADDRINUSE/);
});

describe.skipIf(lacksCluster())('when PostgreSQL goes away', () => {
  test('/healthz is false while it is read-only', async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.remove());
    const DATABASE_URL = await cluster.createDatabase();
    const { HTTP_PORT, health } = await probes();
    await setTable({ environment: { DATABASE_URL, HTTP_PORT }, expectErrors: true });
    expect(await health()).toEqual(HEALTHY);
    const admin = new pg.Client(DATABASE_URL);
    await admin.connect();
    await admin.query('alter system set default_transaction_read_only = on');
    await admin.query('select pg_reload_conf()');
    await admin.end();
    await eventually(health).toEqual({ status: 503, ok: false, gateway: true, database: false });
  });

  test('a move is refused and never shown, and the game goes on when it is back', async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.remove());
    const DATABASE_URL = await cluster.createDatabase();
    const { HTTP_PORT, health, metric } = await probes();
    const { ann, channel, logs, rigSecret } = await setTable({
      environment: { DATABASE_URL, HTTP_PORT },
      expectErrors: true,
    });
    rigSecret('wwww');
    await ann.type('/mastermind guess rrgg');

    await cluster.stop();
    expect(await ann.type('/mastermind guess bbyy')).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining('did not go through'),
    });
    expect(await health()).toEqual({ status: 503, ok: false, gateway: true, database: false });
    expect(await metric('pinflip_live_games')).toBeNaN();

    await cluster.start();
    await eventually(health).toEqual(HEALTHY);
    await ann.type('/mastermind guess wwrr');
    const board = textOf(channel.messages().findLast((it) => labelsOf(it).includes('Guess')));
    expect(board.match(/`\w{4}`/g)).toEqual(expect.arrayContaining(['`rrgg`', '`wwrr`']));
    expect(channel.messages().map(textOf).join()).not.toContain('bbyy');
    expect(logs.join()).not.toContain(new URL(DATABASE_URL).password);
  });
});
