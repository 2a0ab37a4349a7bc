import { BlockList, isIPv6 } from 'node:net';
import pg from 'pg';

/** How the data travels: `local` stays on this machine, and `clear` crosses a network readable. */
export type Link = 'verified' | 'unverified' | 'local' | 'clear';

const MODES = ['disable', 'no-verify', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const OPTIONS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation'];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const isLocal = (host: string): boolean =>
  /^(?:\/|localhost$)/i.test(host) || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');

/** pg ignores an option that it does not know. */
function refuseSlips(query: URLSearchParams): void {
  for (const [name, value] of query) {
    if (/^[\w -]*(?:ssl|tls|slm)[\w -]*$/i.test(name) && !OPTIONS.includes(name)) {
      throw new Error(`${name} is no option. Those for TLS are ${OPTIONS.slice(1).join(', ')}.`);
    }
    if (name === 'sslmode' && !MODES.includes(value)) {
      throw new Error('sslmode must be verify-full, or else no-verify or disable.');
    }
  }
}

/** Asks for verified TLS to any other machine, unless `sslmode` or PGSSLMODE says otherwise. */
export function withTls(base: string, given: URLSearchParams): string {
  refuseSlips(given);
  const query = new URLSearchParams(given);
  const url = (): string => (query.size === 0 ? base : `${base}?${query.toString()}`);
  // pg would look for a file of this name, which to psql means the usual authorities.
  if (query.get('sslrootcert') === 'system') {
    query.delete('sslrootcert');
    query.set('sslmode', 'verify-full');
  }
  const isWaived = (query.get('sslmode') ?? process.env.PGSSLMODE) === 'disable';
  if (!isWaived && linkTo(url()) === 'clear') query.set('sslmode', 'verify-full');
  return url();
}

/** Asks pg what it makes of the URL and the environment, without connecting. */
export function linkTo(url: string): Link {
  const { host, ssl } = new pg.Client(url) as Pick<pg.ClientConfig, 'host' | 'ssl'>;
  if (!ssl) return isLocal(host ?? '') ? 'local' : 'clear';
  return ssl !== true && ssl.rejectUnauthorized === false ? 'unverified' : 'verified';
}

/** Adds the cure to a failure of TLS. */
export function explainTls(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof pg.DatabaseError) return error;
  if (error.message.includes('does not support SSL')) {
    return new Error(
      'the server does not offer TLS. Turn that on, or if the network is private, ' +
        'add ?sslmode=disable to the URL to send the password and the data unencrypted.',
    );
  }
  if (!error.message.includes('certificate')) return error;
  return new Error(
    `the server's certificate is not trusted (${error.message}). Use the host name that is in it, ` +
      'and if its authority is private, add ?sslrootcert=/path/to/ca.pem to the URL.',
  );
}
