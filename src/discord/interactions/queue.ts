import { Events, type Client, type Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Router } from './router.js';

/** This many are answered in well under a second. With more waiting, all are acknowledged first. */
const SHORT_QUEUE = 100;
/** Each takes a connection of its own. */
const MOST_ACKNOWLEDGING = 200;
/** Keeps a burst in this queue, and out of the database's, where it would time out. */
const MOST_HANDLING = 64;
/** A handler that takes longer is waiting for a search or for Discord, and makes room. */
const LONGEST_TURN_MS = 500;

/**
 * Routes the client's interactions, one in each turn of the event loop, so that a burst is read,
 * and seen for what it is, before it is worked on. Stopping takes no more, and finishes the rest.
 */
export function listen(client: Client, router: Router): { stop(): Promise<void> } {
  // A resumed gateway may deliver an interaction twice.
  const seen = new LRUCache<string, true>({ max: 10_000 });
  /** Those that can take no acknowledgement, such as autocomplete, and so go first. */
  const urgent: Interaction[] = [];
  const fresh: Interaction[] = [];
  const acknowledged: Interaction[] = [];
  const handling = new Set<Interaction>();
  let acknowledging = 0;
  let unfinished = 0;
  let onFinished: (() => void) | undefined;
  let nextTurn: NodeJS.Immediate | undefined;

  function wake(): void {
    nextTurn ??= setImmediate(turn);
  }

  async function acknowledge(interaction: Interaction): Promise<void> {
    acknowledging += 1;
    await router.acknowledge(interaction);
    acknowledging -= 1;
    acknowledged.push(interaction);
    wake();
  }

  async function handle(interaction: Interaction): Promise<void> {
    const makeRoom = (): void => {
      handling.delete(interaction);
      wake();
    };
    handling.add(interaction);
    const timer = setTimeout(makeRoom, LONGEST_TURN_MS);
    wake();
    await router.route(interaction);
    clearTimeout(timer);
    makeRoom();
    unfinished -= 1;
    if (unfinished === 0) onFinished?.();
  }

  function turn(): void {
    nextTurn = undefined;
    const isLong = fresh.length + acknowledging + acknowledged.length > SHORT_QUEUE;
    if (isLong) {
      for (const it of fresh.splice(0, MOST_ACKNOWLEDGING - acknowledging)) void acknowledge(it);
    }
    // Whoever has been acknowledged has 15 minutes, and anyone else three seconds.
    const isBehind = fresh.length + acknowledging > SHORT_QUEUE;
    const mayStart = handling.size < MOST_HANDLING && !isBehind;
    const next = urgent.shift() ?? (mayStart ? (fresh.shift() ?? acknowledged.shift()) : undefined);
    if (next !== undefined) void handle(next);
  }

  function take(interaction: Interaction): void {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    unfinished += 1;
    (router.mayAcknowledge(interaction) ? fresh : urgent).push(interaction);
    wake();
  }

  client.on(Events.InteractionCreate, take);
  return {
    stop: () =>
      new Promise((resolve) => {
        client.off(Events.InteractionCreate, take);
        onFinished = resolve;
        if (unfinished === 0) resolve();
      }),
  };
}
