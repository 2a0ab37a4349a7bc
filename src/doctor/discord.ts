import { Client, DiscordAPIError, RESTEvents, type APIApplication, type REST } from 'discord.js';
import type { Config } from '../config.js';
import { SECOND } from '../core/time.js';
import { UserError } from '../core/user-error.js';
import { apiOf, TOKEN_REJECTED, UNAUTHORIZED } from '../discord/api/client.js';
import { fetchApplication } from '../operations/application.js';
import { ok, warn, type Finding, type Findings } from './finding.js';

const PATIENCE_MS = 10 * SECOND;

/** The Date header counts whole seconds, and takes a moment to arrive. */
const CLOCK_TOLERANCE_MS = 2 * SECOND;

/** It does not log in, which would spend a login and take commands from a running bot. */
export function createVisitor(config: Config): Client {
  const client = new Client({
    intents: [],
    rest: {
      ...apiOf(config),
      timeout: PATIENCE_MS,
      // A retry would hide a fault, and could post a second board.
      retries: 0,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > PATIENCE_MS,
    },
  });
  client.rest.setToken(config.token);
  return client;
}

function checkClock(theirs: number, asked: number, answered: number): Finding {
  if (Number.isNaN(theirs)) {
    return warn("The answer had no date to check the clock by. Check the system's time yourself.");
  }
  const [ahead, behind] = [asked - theirs, theirs - answered];
  const error = Math.max(ahead, behind);
  if (error <= CLOCK_TOLERANCE_MS) return ok("The clock agrees with Discord's.");
  return warn(
    `The clock is ${Math.round(error / SECOND)} s ${ahead > behind ? 'ahead of' : 'behind'} ` +
      "Discord's, so players see wrong deadlines. Turn on the system's time synchronisation.",
  );
}

export async function* checkToken(rest: REST): Findings<APIApplication> {
  let date = NaN;
  rest.once(
    RESTEvents.Response,
    (_, { headers }) => (date = Date.parse(headers.get('date') ?? '')),
  );
  const asked = Date.now();
  const application = await fetchApplication(rest).catch((error: unknown) => {
    const isRejected = error instanceof DiscordAPIError && error.status === UNAUTHORIZED;
    throw isRejected ? new UserError(TOKEN_REJECTED) : error;
  });
  const answered = Date.now();
  if (typeof application.id !== 'string') throw new Error("the answer is not Discord's");
  yield ok(`Discord accepts the token of ${application.name}, in ${answered - asked} ms.`);
  yield checkClock(date, asked, answered);
  return application;
}
