// What was seen from Discord's side. Nothing here comes from the bot's memory or its database.

import type { LoggedRequest, Message, StandIn, Turn } from '../../src/stand-in/index.js';
import { read, type Reading } from './reading.js';

export interface Attempt {
  readonly channelId: string;
  readonly by: string;
  readonly text: string;
  /** An attempt with no clear answer may have been saved or not. */
  readonly outcome: 'acknowledged' | 'refused' | 'not-saved' | 'unsure' | 'unanswered';
  /** The match that acknowledged it. */
  readonly matchId?: string;
}

export interface Vote extends Pick<Attempt, 'by' | 'text'> {
  readonly matchId: string;
  readonly version: number;
  readonly outcome: 'acknowledged' | 'refused' | 'unsure';
}

export interface Write extends Reading {
  /** A fault held it up, or made the bot send it again. */
  readonly isExcused: boolean;
}

export interface Ledger {
  readonly attempts: Attempt[];
  readonly votes: Vote[];
  /** Every position that any message ever showed. */
  readonly shown: Map<string, Reading>;
  /** By public message, each board that it showed, in order. */
  readonly writes: Map<string, Write[]>;
  /** The matches whose result was shown. */
  readonly finished: Set<string>;
  /** Messages that Discord would not let the bot reach, when it last tried. */
  readonly outOfReach: Set<string>;
  /** By method and path, how often a request has failed since it last succeeded. */
  readonly failures: Map<string, number>;
  /** Tokens and passwords. */
  readonly credentials: Set<string>;
  readonly logLines: string[];
  /** What went wrong in plain sight: a player who could not go on, a process that fell over. */
  readonly incidents: {
    readonly kind: 'stuck' | 'crashed' | 'broke-a-rule' | 'restless';
    readonly detail: string;
  }[];
  requests: number;
  readonly noteKill: () => void;
}

/** A request takes less than this to arrive, be answered, and have its answer saved. */
const IN_FLIGHT_MS = 1000;

export function outcomeOf(turn: Turn | null, text: string): Pick<Attempt, 'outcome' | 'matchId'> {
  const reading = read(turn?.message);
  // An Othello result does not name its last move, but only a saved move is answered with one.
  const isResult = reading?.stage === 'over' && turn?.followUps().length === 0;
  if (isResult || reading?.latest.includes(text)) {
    return { outcome: 'acknowledged', matchId: reading?.matchId };
  }
  if (turn?.kind !== 'reply' || !turn.ephemeral) return { outcome: 'unanswered' };
  if (turn.text.includes('cannot tell whether')) return { outcome: 'unsure' };
  return { outcome: turn.text.includes('did not go through') ? 'not-saved' : 'refused' };
}

/**
 * The taps of a double tap are one move. The loser of the race may be shown the board too, before
 * its refusal, so only one counts as acknowledged. A second save would still have no attempt to match.
 */
export function asOneMove(taps: readonly Attempt[]): Attempt[] {
  const first = taps.findIndex(({ outcome }) => outcome === 'acknowledged');
  return taps.map((tap, index) =>
    tap.outcome === 'acknowledged' && index > first ? { ...tap, outcome: 'refused' } : tap,
  );
}

export function keepLedger(discord: StandIn): Ledger {
  const ledger: Ledger = {
    attempts: [],
    votes: [],
    shown: new Map(),
    writes: new Map(),
    finished: new Set(),
    outOfReach: new Set(),
    failures: new Map(),
    credentials: new Set([discord.token]),
    logLines: [],
    incidents: [],
    requests: 0,
    noteKill() {
      killedAt = performance.now();
      for (const [id, at] of followUps) if (killedAt - at < IN_FLIGHT_MS) ledger.outOfReach.add(id);
    },
  };
  let killedAt = -Infinity;
  const followUps = new Map<string, number>();
  const messageOfToken = new Map<string, string>();
  const struckBodies = new Set<string>();

  function noteWrite({ body, message, fault }: LoggedRequest): void {
    const sent = JSON.stringify(body);
    if (fault !== undefined) struckBodies.add(sent);
    const reading = read(message);
    if (message === undefined || message.ephemeral || reading === null) return;
    const write = { ...reading, isExcused: struckBodies.has(sent) };
    ledger.writes.set(message.id, [...(ledger.writes.get(message.id) ?? []), write]);
    // Once it has landed and been answered, nothing sends it again.
    if (fault !== 'reset') struckBodies.delete(sent);
  }

  function noteReach(
    { method, path, route, status, message, fault }: LoggedRequest,
    token?: string,
  ): void {
    if (message !== undefined) {
      ledger.outOfReach.delete(message.id);
      if (token !== undefined && route.endsWith('/callback')) messageOfToken.set(token, message.id);
      if (method !== 'POST' || !route.startsWith('/webhooks')) return;
      // A follow-up takes no nonce, so one whose answer is lost to a reset or a kill can never be found.
      followUps.set(message.id, performance.now());
      if (fault === 'reset' || performance.now() - killedAt < IN_FLIGHT_MS)
        ledger.outOfReach.add(message.id);
    } else if (method === 'PATCH' && status === 403) {
      ledger.outOfReach.add(path.slice(path.lastIndexOf('/') + 1));
    } else if (method === 'GET' && status === 401) {
      ledger.outOfReach.add(messageOfToken.get(token ?? '') ?? '');
    }
  }

  function note(request: LoggedRequest): void {
    const [, token] = /\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(request.path) ?? [];
    if (token !== undefined) ledger.credentials.add(token);
    noteReach(request, token);
    noteWrite(request);
    const key = `${request.method} ${request.path}`;
    if (request.status < 400) ledger.failures.delete(key);
    else ledger.failures.set(key, (ledger.failures.get(key) ?? 0) + 1);
    ledger.requests += 1;
    // The stand-in's own log would keep every picture.
    discord.requests.length = 0;
  }

  function noteShown(message: Message): void {
    const reading = read(message);
    if (reading === null) return;
    if (reading.stage === 'over') ledger.finished.add(reading.matchId);
    ledger.shown.set(JSON.stringify(reading), reading);
  }

  discord.watch((change) => {
    if (change.kind === 'request') note(change.request);
    if (change.kind === 'message') noteShown(change.message);
  });
  return ledger;
}
