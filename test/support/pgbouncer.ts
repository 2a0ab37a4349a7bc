import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from './postgres.js';
import { lacks } from './requirements.js';
import { scratchFolder } from './table.js';

const PROGRAM = ['/usr/sbin', ...(process.env.PATH ?? '').split(delimiter)]
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path));

export const lacksPgBouncer = () => lacks('PgBouncer to be installed', PROGRAM !== undefined);

/** Puts a PgBouncer in transaction mode before a database until the test ends, and gives its URL. */
export async function throughPgBouncer(databaseUrl: string, ...settings: string[]) {
  const url = new URL(databaseUrl);
  const [folder, port] = [scratchFolder(), await freePort()];
  const login = [url.username, url.password].map((part) => `"${decodeURIComponent(part)}"`);
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${join(folder, 'users')}`,
    'pool_mode = transaction',
    // So that a client's next transaction seldom gets the session that its last one had.
    'server_round_robin = 1',
    ...settings,
  ];
  writeFileSync(join(folder, 'users'), `${login.join(' ')}\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);

  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user=nobody'] : [];
  const child = spawn(PROGRAM!, [...user, join(folder, 'pgbouncer.ini')]);
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  await new Promise<void>((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    void closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)));
  });
  return Object.assign(url, { host: `127.0.0.1:${port}` }).href;
}
