import type { PostgresPool } from 'kysely';
import pg from 'pg';
import { SECOND } from '../core/time.js';
import { explainTls, withTls } from './postgres-tls.js';

/** Settings of the server's, in milliseconds. */
export type ServerLimits = Readonly<Record<string, number>>;

type Query = (text: string, values?: unknown[]) => Promise<unknown>;

const DEFAULTS: ServerLimits = {
  // The server gives up before we do, so that a refused move is not saved afterwards.
  statement_timeout: 1.8 * SECOND,
  // A process that freezes must not keep rows locked from the others.
  idle_in_transaction_session_timeout: 10 * SECOND,
};

/** Times, counts and sums all fit a double. Discord's ids do not, and are stored as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** The address to connect to, without the limits, which pg would send on every connection. */
export function readUrl(url: string): { address: string; limits: ServerLimits } {
  // pg would take an option added after a # for part of the fragment.
  const [base = '', ...rest] = url.replace(/#[^@]*$/, '').split('?');
  const query = new URLSearchParams(rest.join('?'));
  const limits: Record<string, number> = {};
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const given = query.get(name) ?? String(usual);
    if (!/^\d*$/.test(given)) throw new Error(`${name} must be a whole number of milliseconds`);
    // An empty one leaves the limit to the server.
    if (given !== '') limits[name] = Number(given);
    query.delete(name);
  }
  return { address: withTls(base, query), limits };
}

function wrapQuery(client: pg.PoolClient, wrap: (query: Query) => Query): void {
  Object.assign(client, { query: wrap(client.query.bind(client) as Query) });
}

/** Drops the connection when a query goes unanswered, or the next would queue behind it. */
function dropWhenSilent(client: pg.PoolClient): void {
  wrapQuery(
    client,
    (query) => (text, values) =>
      query(text, values).catch((error: unknown) => {
        if (!(error instanceof pg.DatabaseError)) void client.end();
        throw error;
      }),
  );
}

/** A pooler lends a session for one transaction, so each statement needs one that sets the limits. */
function limitEachTransaction(client: pg.PoolClient, limits: ServerLimits): void {
  const settings = Object.entries(limits).map(([name, ms]) => `set local ${name} = ${ms}`);
  const opening = (begin: string): string => [begin, ...settings].join('; ');
  wrapQuery(client, (query) => async (text, values) => {
    if (/^(begin|start transaction)\b/.test(text)) return query(opening(text));
    if (client.getTransactionStatus() !== 'I') return query(text, values);
    await query(opening('begin'));
    const result = await query(text, values).catch(async (error: unknown) => {
      if (error instanceof pg.DatabaseError) await query('rollback');
      throw error;
    });
    await query('commit');
    return result;
  });
}

export function createPool(
  url: string,
  config: pg.PoolConfig,
  eachTransaction?: ServerLimits,
): PostgresPool {
  const pool = new pg.Pool({
    connectionString: readUrl(url).address,
    application_name: 'pinflip',
    keepAlive: true,
    types,
    ...config,
  });
  // An error event with no listener ends the process. The query that it spoils reports it, and the
  // pool opens a new connection when one is next wanted.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    dropWhenSilent(client.on('error', () => {}));
    if (eachTransaction !== undefined) limitEachTransaction(client, eachTransaction);
  });
  return {
    connect: () => pool.connect().catch((error: unknown) => Promise.reject(explainTls(error))),
    end: () => pool.end(),
  };
}
