import { setTimeout as sleep } from 'node:timers/promises';
import { Routes, type APIGatewayBotInfo, type REST } from 'discord.js';
import type { Config } from '../config.js';
import type { Log } from '../core/log.js';
import { MINUTE } from '../core/time.js';

/** At this pace a crash loop logs a shard in 288 times a day. */
const PAUSE_MS = 5 * MINUTE;

/**
 * Discord resets a token that uses up its logins for the day, and Docker restarts without limit.
 * So past half of them a start pauses, and the last tenth is kept for shards that reconnect.
 */
export function pauseBeforeLogin(
  gateway: APIGatewayBotInfo,
  { shardIds, shardCount }: Config,
): number {
  const { total, remaining, reset_after: untilReset } = gateway.session_start_limit;
  const left = remaining - (shardIds?.length ?? shardCount ?? gateway.shards);
  if (left >= total / 2) return 0;
  return left >= total / 10 ? Math.min(PAUSE_MS, untilReset) : untilReset;
}

export async function waitToLogIn(rest: REST, config: Config, log: Log): Promise<void> {
  // If Discord cannot be asked, the login fails too, and says why.
  const answer = await rest.get(Routes.gatewayBot()).catch(() => null);
  if (answer === null) return;
  const gateway = answer as APIGatewayBotInfo;
  const ms = pauseBeforeLogin(gateway, config);
  if (ms === 0) return;
  const { remaining } = gateway.session_start_limit;
  const minutes = Math.ceil(ms / MINUTE);
  log.warn({ remaining, minutes }, "Few of today's logins are left, so this one waits");
  await sleep(ms);
}
