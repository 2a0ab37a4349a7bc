import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

// No test runner is imported here, so that the soak can use this file too.

export interface Postgres {
  /** Makes a database, empty or as a copy of the one at a URL, and gives its own URL. */
  createDatabase(original?: string): Promise<string>;
  /** Removes all that was made. */
  remove(): Promise<void>;
}

export interface Cluster extends Postgres {
  readonly url: string;
  /** Stops it as a crash would, cutting every connection. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Restarts it with a certificate that it has signed itself, and gives that file's path. */
  offerTls(): Promise<string>;
}

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  return [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function execute(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Uses a server that is already running, as a user who may create databases. */
export function borrowPostgres(serverUrl: string): Postgres {
  const names: string[] = [];
  return {
    async createDatabase(original) {
      const name = `pinflip_test_${randomBytes(6).toString('hex')}`;
      const template = original === undefined ? 'default' : new URL(original).pathname.slice(1);
      await execute(serverUrl, `create database ${name} template ${template}`);
      names.push(name);
      return Object.assign(new URL(serverUrl), { pathname: name }).href;
    },
    async remove() {
      for (const name of names) await execute(serverUrl, `drop database ${name} with (force)`);
    },
  };
}

/** PostgreSQL refuses to run as root. */
function serverUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a throwaway server on loopback, with a password. */
export async function startCluster(): Promise<Cluster> {
  const programs = findPostgres();
  if (programs === undefined) throw new Error('PostgreSQL is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-postgres-'));
  const user = serverUser();
  if (user !== undefined) chownSync(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    const options = { cwd: folder, ...user };
    await promisify(execFile)(join(programs, program), ['-D', 'data', ...args], options);
  };

  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password);
  const login = ['--username=pinflip', '--pwfile=password', '--auth=scram-sha-256'];
  await run('initdb', ...login, '--encoding=UTF8', '--locale=C', '--no-sync');

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`;
  const start = (): Promise<void> => run('pg_ctl', '-l', 'log', '-o', settings, '-w', 'start');
  const stop = (): Promise<void> => run('pg_ctl', '-m', 'immediate', '-w', 'stop');
  await start();
  const url = `postgres://pinflip:${password}@127.0.0.1:${port}/postgres`;
  return {
    ...borrowPostgres(url),
    url,
    start,
    stop,
    async offerTls() {
      const data = join(folder, 'data');
      const request =
        'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=pinflip ' +
        '-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt';
      await promisify(execFile)('openssl', request.split(' '), { cwd: data, ...user });
      writeFileSync(join(data, 'postgresql.conf'), 'ssl = on\n', { flag: 'a' });
      await stop().then(start);
      return join(data, 'server.crt');
    },
    async remove() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
