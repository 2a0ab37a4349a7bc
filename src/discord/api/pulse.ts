// discord.js calls a dead connection ready for up to two minutes, and its own heartbeats are some
// 40 s apart. So we send heartbeats of our own, and believe only their acknowledgements.

import type { EventEmitter } from 'node:events';
import {
  GatewayOpcodes,
  SimpleShardingStrategy,
  type Client,
  type WebSocketOptions,
} from 'discord.js';
import { SECOND, type Clock } from '../../core/time.js';
import type { Pulse } from '../../match/presence.js';
import { isOnline } from './client.js';

type Gateway = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** Twelve a minute, of the 120 events that a connection may send. */
const FRESH_MS = 5 * SECOND;
/** Two seconds in slices, so that one stall of our own cannot pass for silence. */
const PATIENCE = { slices: 20, ms: 100 };

async function sendHeartbeat(gateway: Gateway, shardId: number): Promise<void> {
  const session = await gateway.options.retrieveSessionInfo(shardId);
  await gateway.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
}

function allAnswer(gateway: Gateway, shardIds: readonly number[]): Promise<boolean> {
  const events = gateway as unknown as EventEmitter;
  const silent = new Set(shardIds);
  return new Promise((resolve) => {
    let slicesLeft = PATIENCE.slices;
    const timer = setInterval(() => --slicesLeft === 0 && finish(), PATIENCE.ms);
    function hear({ shardId }: { readonly shardId: number }): void {
      silent.delete(shardId);
      if (silent.size === 0) finish();
    }
    function finish(): void {
      clearInterval(timer);
      events.off('heartbeat', hear);
      resolve(silent.size === 0);
    }
    events.on('heartbeat', hear);
    for (const id of shardIds) sendHeartbeat(gateway, id).catch(finish);
  });
}

/** Must be called before the client logs in. */
export function createPulse(client: Client, now: Clock): Pulse {
  let gateway: Gateway | undefined;
  let aliveAt: number | null = null;
  let asking: Promise<number | null> | undefined;

  // The library's default strategy. Building it is the one public way to the connections.
  client.options.ws = {
    ...client.options.ws,
    buildStrategy: (manager) => new SimpleShardingStrategy((gateway = manager)),
  };

  async function ask(connected: Gateway): Promise<number | null> {
    const askedAt = now();
    aliveAt = (await allAnswer(connected, [...client.ws.shards.keys()])) ? askedAt : null;
    asking = undefined;
    return aliveAt;
  }

  return async () => {
    if (gateway === undefined || !isOnline(client)) return (aliveAt = null);
    const isFresh = aliveAt !== null && aliveAt <= now() && now() - aliveAt < FRESH_MS;
    return isFresh ? aliveAt : (asking ??= ask(gateway));
  };
}
