import pg from 'pg';
import { SECOND } from '../core/time.js';

/** Settings of the server's, in milliseconds. */
export type ServerLimits = Readonly<Record<string, number>>;

type Query = (text: string, values?: unknown[]) => Promise<unknown>;

const DEFAULTS: ServerLimits = {
  // The server gives up before we do, so that a refused move is not saved afterwards.
  statement_timeout: 1.8 * SECOND,
  // A process that freezes must not keep rows locked from the others.
  idle_in_transaction_session_timeout: 10 * SECOND,
};

/** Takes any limits out of the URL, from where pg would send them on every connection. */
export function splitLimits(url: string): { address: string; limits: ServerLimits } {
  const [base = '', ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  const limits: Record<string, number> = {};
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const given = query.get(name) ?? String(usual);
    if (!/^\d*$/.test(given)) throw new Error(`${name} must be a whole number of milliseconds`);
    // An empty one leaves the limit to the server.
    if (given !== '') limits[name] = Number(given);
    query.delete(name);
  }
  return { address: query.size === 0 ? base : `${base}?${query.toString()}`, limits };
}

function wrapQuery(client: pg.PoolClient, wrap: (query: Query) => Query): void {
  Object.assign(client, { query: wrap(client.query.bind(client) as Query) });
}

/** Drops the connection when a query goes unanswered, or the next would queue behind it. */
export function dropWhenSilent(client: pg.PoolClient): void {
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
export function limitEachTransaction(client: pg.PoolClient, limits: ServerLimits): void {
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
