import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { textOf } from '../../src/stand-in/index.js';
import { lacksPostgres, usePostgres } from '../support/databases.js';
import { setTable } from '../support/table.js';

interface Cut {
  /** Whether the statement that holds this text reaches the server before the line goes. */
  readonly text: string;
  readonly arrives: boolean;
  readonly staysDown?: boolean;
  /** Instead of closing, the line carries nothing more, as a cut cable does. */
  readonly silently?: boolean;
}

/** A line to the database that can be cut at a chosen statement. */
async function frailLineTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const clients = new Set<Socket>();
  let planned: Cut | null = null;
  let isDown = false;
  let isSilent = false;

  const line = createServer((client) => {
    if (isDown) return void client.destroy();
    const server = connect(Number(port || 5432), hostname);
    let made: Cut | null = null;
    const cut = () => {
      isSilent = made?.silently ?? false;
      if (isSilent) return;
      isDown = made?.staysDown ?? false;
      for (const socket of isDown ? clients : [client]) socket.destroy();
    };
    clients.add(client);
    client.on('data', (data) => {
      if (isSilent) return;
      if (planned !== null && data.includes(planned.text)) [made, planned] = [planned, null];
      if (made?.arrives === false) cut();
      else server.write(data);
    });
    server.on('data', (data) => {
      if (made === null) client.write(data);
      // PostgreSQL says "ready for query, idle" once it has committed.
      else if (data.includes('Z\0\0\0\x05I')) cut();
    });
    client.on('error', () => {}).on('close', () => server.destroy());
    server.on('error', () => {}).on('close', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(line, 'listening');
  onTestFinished(() => void line.close());

  url.host = `127.0.0.1:${(line.address() as AddressInfo).port}`;
  return {
    url: url.href,
    cutAt: (cut: Cut) => (planned = cut),
    mend: () => (isDown = isSilent = false),
  };
}

describe.skipIf(lacksPostgres())('when the line to PostgreSQL is cut during a save', () => {
  const newDatabase = usePostgres();

  async function guessWith(cut: Omit<Cut, 'text'>) {
    const line = await frailLineTo(await newDatabase());
    const table = await setTable({ environment: { DATABASE_URL: line.url }, expectErrors: true });
    table.rigSecret('wwww');
    await table.ann.type('/mastermind guess rrrr');
    await table.quiet();
    line.cutAt({ ...cut, text: '"gggg"' });
    const turn = await table.ann.type('/mastermind guess gggg');
    line.mend();
    const saved = (await table.ann.type('/mastermind board as:text')).text;
    return { ...table, turn, saved };
  }

  test('a move that was committed is shown, though the answer was lost', async () => {
    const { turn, saved } = await guessWith({ arrives: true });
    expect(turn).toMatchObject({ ephemeral: false, text: expect.stringContaining('`gggg`') });
    expect(saved.match(/`gggg`/g)).toHaveLength(1);
  });

  test('a move that never arrived is refused', async () => {
    const { turn, saved } = await guessWith({ arrives: false });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('did not go') });
    expect(saved).not.toContain('`gggg`');
  });

  test('a line that goes silent is not waited for, and the move shows once it is back', async () => {
    const { turn, saved } = await guessWith({ arrives: true, silently: true });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('cannot tell') });
    expect(saved.match(/`gggg`/g)).toHaveLength(1);
  });

  test('a board that moves while the database is away is recorded once it is back', async () => {
    const line = await frailLineTo(await newDatabase());
    const table = await setTable({
      environment: { DATABASE_URL: line.url },
      expectErrors: true,
      frameGapMs: 100,
    });
    await table.ann.type('/mastermind start');
    await table.quiet();
    line.cutAt({ text: '"strays"', arrives: false, staysDown: true });
    const moved = await table.ann.type('/mastermind board');
    await table.quiet();
    line.mend();

    // A refusal links to the board that the database knows of.
    const refusal = async () => (await table.bob.type('/mastermind start')).text;
    await expect.poll(refusal, { interval: 500, timeout: 20_000 }).toContain(moved.message!.id);
  });

  test('with no way to tell, the bot says so, and the board follows later', async () => {
    const { turn, discord, channel } = await guessWith({ arrives: true, staysDown: true });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('cannot tell') });
    await discord.until(() => channel.messages().some((it) => textOf(it).includes('`gggg`')));
  });
});
