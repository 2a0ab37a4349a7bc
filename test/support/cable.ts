import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

export interface Cut {
  /** The statement that holds this text is the one to cut at. */
  readonly text: string;
  /** Whether that statement reaches the server, and is committed, before the cut. */
  readonly arrives: boolean;
  /** What is left: a cable that closes that connection alone, closes every one, or carries nothing. */
  readonly leaves?: 'up' | 'down' | 'silent';
}

/** PostgreSQL says "ready for query, idle" once it has committed. */
const COMMITTED = 'Z\0\0\0\x05I';

/** A way to PostgreSQL that can go silent, or be cut at a chosen statement. */
export async function cableTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const clients = new Set<Socket>();
  let planned: Cut | null = null;
  let state: Cut['leaves'] = 'up';

  const proxy = createServer((client) => {
    if (state === 'down') return void client.destroy();
    const server = connect(Number(port || 5432), hostname);
    let due: Cut | null = null;
    const cut = ({ leaves = 'up' }: Cut) => {
      state = leaves;
      if (state === 'up') client.destroy();
      if (state === 'down') for (const socket of clients) socket.destroy();
    };
    clients.add(client);
    client.on('data', (data) => {
      if (state === 'silent') return;
      if (planned !== null && data.includes(planned.text)) [due, planned] = [planned, null];
      if (due?.arrives === false) cut(due);
      else server.write(data);
    });
    server.on('data', (data) => {
      if (state === 'silent') return;
      if (due !== null && data.includes(COMMITTED)) cut(due);
      else client.write(data);
    });
    client.on('error', () => {}).on('close', () => server.destroy());
    server.on('error', () => {}).on('close', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());

  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: url.href,
    cutAt: (cut: Cut) => void (planned = cut),
    silence: () => void (state = 'silent'),
    mend: () => void (state = 'up'),
  };
}
