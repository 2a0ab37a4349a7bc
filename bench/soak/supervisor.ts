import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../src/stand-in/index.js';
import { launchBot, type BotProcess, type Launch } from '../bot-process.js';
import type { Ledger } from './ledger.js';

/** Keeps one bot running, as systemd would, and tells the players when it is there. */
export interface Supervisor {
  whenUp(): Promise<BotProcess>;
  /** Runs `deed` while the bot is up. Null if the bot dies first. */
  during<Value>(deed: () => Promise<Value>): Promise<Value | null>;
  /** Milliseconds online, over all its lives. */
  uptime(): number;
  /** Whether it has been online, without a break, for the last `ms`. */
  hasBeenUp(ms: number): boolean;
  /** Sends SIGKILL to the process, online or still starting, and resolves once the next is launched. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}

const MOST_FAILED_STARTS = 10;
/** An answer that was on its way when the bot died still reaches the player. */
const LAST_WORDS_MS = 50;

export function supervise(
  discord: StandIn,
  ledger: Ledger,
  launch: Omit<Launch, 'onLine'>,
): Supervisor {
  const doomed = new WeakSet<BotProcess>();
  let isStopped = false;
  let earlierLives = 0;
  let onlineAt: number | null = null;
  let current = start();

  const age = (): number => (onlineAt === null ? 0 : performance.now() - onlineAt);

  function start(): BotProcess {
    const bot = launchBot(discord, { ...launch, onLine: (line) => ledger.logLines.push(line) });
    void bot.online.then((isOnline) => (onlineAt = isOnline ? performance.now() : null));
    void bot.exited.then(() => {
      // A start may fail while Discord does. A bot that is online has no such excuse.
      if (onlineAt !== null && !doomed.has(bot)) {
        ledger.incidents.push({ kind: 'crashed', detail: ledger.logLines.slice(-8).join('\n') });
      }
      earlierLives += age();
      onlineAt = null;
      if (!isStopped) current = start();
    });
    return bot;
  }

  async function whenUp(): Promise<BotProcess> {
    for (let failed = 0; failed < MOST_FAILED_STARTS && !isStopped; failed += 1) {
      const bot = current;
      if ((await bot.online) && !doomed.has(bot)) return bot;
      await bot.exited;
    }
    throw new Error(`The bot does not start: ${ledger.logLines.at(-1)}`);
  }

  function kill(): Promise<void> {
    doomed.add(current);
    ledger.noteKill();
    return current.stop('SIGKILL');
  }

  return {
    whenUp,
    kill,
    async during(deed) {
      const { exited } = await whenUp();
      return Promise.race([deed(), exited.then(() => sleep(LAST_WORDS_MS, null))]);
    },
    uptime: () => earlierLives + age(),
    hasBeenUp: (ms) => age() > ms,
    stop() {
      isStopped = true;
      return kill();
    },
  };
}
