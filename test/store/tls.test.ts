import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { readUrl } from '../../src/store/postgres-pool.js';
import { linkTo } from '../../src/store/postgres-tls.js';
import { diagnose } from '../doctor/support.js';
import { lacksCluster } from '../support/databases.js';
import { startCluster } from '../support/postgres.js';

/** Nothing is connected to. */
const linkFor = (rest: string) => linkTo(readUrl(`postgres://ann:hunter2@${rest}`).address);

test.each([
  ['db.example/pinflip', 'verified'],
  ['db/pinflip?statement_timeout=5000', 'verified'],
  ['db/pinflip#note', 'verified'],
  ['db/pinflip?ssl=0', 'verified'],
  ['db/pinflip?sslrootcert=system', 'verified'],
  ['192.0.2.1/pinflip', 'verified'],
  ['[2001:db8::1]/pinflip', 'verified'],
  ['127.0.0.1.example/pinflip', 'verified'],
  ['localhost/pinflip?host=db.example', 'verified'],
  ['localhost/pinflip?sslmode=verify-full', 'verified'],
  ['localhost:5432/pinflip', 'local'],
  ['127.0.0.2/pinflip', 'local'],
  ['[::1]/pinflip', 'local'],
  ['/pinflip?host=/run/postgresql', 'local'],
  ['%2Frun%2Fpostgresql/pinflip', 'local'],
  ['db/pinflip?sslmode=disable', 'clear'],
  ['db/pinflip?sslmode=no-verify', 'unverified'],
])('the link to %s is %s', (rest, link) => {
  expect(linkFor(rest)).toBe(link);
});

test('PGHOST and PGSSLMODE count as the URL does', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PGHOST', 'db.example');
  expect(linkFor('/pinflip')).toBe('verified');
  vi.stubEnv('PGSSLMODE', 'disable');
  expect(linkFor('/pinflip')).toBe('clear');
});

test.each([
  ['sslMode=require', /^sslMode is no option.* sslmode,/],
  ['ssl-mode=require', /^ssl-mode is no option/],
  ['tls=true', /^tls is no option/],
  ['sslmode=verify_full', /^sslmode must be verify-full/],
])('%s is refused', (option, message) => {
  expect(() => linkFor(`localhost/pinflip?${option}`)).toThrow(message);
});

test.skipIf(lacksCluster())('the doctor tells of the link to a real server', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  const visit = (options: string) => diagnose({ DATABASE_URL: `${cluster.url}?${options}` });
  expect(await visit('')).toMatch(/^ok .*not encrypted, and does not leave this machine/m);
  expect(await visit('sslmode=verify-full')).toMatch(/^fail .*not offer TLS.*sslmode=disable/m);

  const authority = await cluster.offerTls();
  expect(await visit('sslmode=verify-full')).toMatch(/^fail .*not trusted.*sslrootcert=/m);
  expect(await visit(`sslrootcert=${authority}`)).toMatch(/^ok .*certificate is verified/m);
  expect(await visit('sslmode=no-verify')).toMatch(/^warn .*any certificate is accepted/m);
});

test('neither driver, nor the detector of encodings, is loaded before it is needed', () => {
  const script = `
    const load = (file) => import(process.argv[1] + file);
    await Promise.all(['store/store.js', 'store/backup.js', 'doctor/database.js'].map(load));
    (await load('core/decode.js')).decodeText(Buffer.from('DATABASE_URL=Frédéric.db'));
    const { cache } = (await import('node:module')).createRequire(process.execPath);
    const loaded = () => ['libsql', 'pg', 'jschardet'].filter((name) =>
      Object.keys(cache).some((file) => file.includes('/node_modules/' + name + '/')));
    const before = loaded();
    await load('store/postgres-pool.js');
    console.log(JSON.stringify([before, loaded()]));`;
  const args = ['--input-type=module', '-e', script, `${packageFile('dist/src')}/`];
  expect(JSON.parse(execFileSync(process.execPath, args).toString())).toEqual([[], ['pg']]);
});
