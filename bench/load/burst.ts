import type { Venue } from './venue.js';

export interface Burst {
  /** Members with no first response inside Discord's three seconds. */
  readonly late: number;
  readonly slowestResponseMs: number;
  /** The bot's, until the last first response. Unlike the times, it holds on a busy machine. */
  readonly cpuMs: number;
  readonly boards: number;
  readonly lastBoardMs: number;
}

const MOST_WAIT_MS = 60_000;

/** Every member asks for the daily puzzle in the same instant, before it has been made. */
export async function askAtMidnight({ discord, bot }: Venue, members: number): Promise<Burst> {
  const crowd = Array.from({ length: members }, (_, n) =>
    discord.member(`early${n}`).in(discord.channel(`lobby${n}`)),
  );
  const arrivals = new Map<string, number>();
  const before = await bot.ask('vitals');
  const start = performance.now();
  discord.watch((change) => {
    if (change.kind !== 'message' || arrivals.has(change.message.channelId)) return;
    if (change.message.files.length > 0)
      arrivals.set(change.message.channelId, performance.now() - start);
  });
  const turns = await Promise.all(crowd.map((member) => member.type('/othello daily')));
  const after = await bot.ask('vitals');
  const answered = turns.filter(({ kind }) => kind !== 'timeout');
  await discord.until(() => arrivals.size >= answered.length, MOST_WAIT_MS).catch(() => false);
  return {
    late: members - answered.length,
    slowestResponseMs: Math.max(...answered.map(({ latency }) => latency)),
    cpuMs: after.cpuMs - before.cpuMs,
    boards: arrivals.size,
    lastBoardMs: Math.max(...arrivals.values()),
  };
}
