import {
  RESTEvents,
  Routes,
  type APIMessage,
  type Client,
  type RequestData,
  type ResponseLike,
  type REST,
} from 'discord.js';
import { SECOND } from '../core/time.js';
import { packed } from '../discord/api/multipart.js';
import { PERMISSIONS, type Permission } from '../discord/api/permissions.js';
import { toRequest } from '../discord/messages/message.js';
import { fit, type Style } from '../discord/messages/style.js';
import { FRAME_GAP_MS, framesFor, type Frame } from '../discord/presenter/frames.js';
import { translator } from '../i18n/translate.js';
import { spell } from './application.js';
import { attempt, fail, failure, ok, warn, type Finding, type Findings } from './finding.js';
import type { SampleBoard } from './sample.js';

/** A board to show in its channel, and the way to wait between its frames. */
export interface Trial {
  readonly board: SampleBoard;
  readonly pause: (ms: number) => Promise<void>;
}

/** A first response carries a picture too, and has three seconds. */
const SLOW_MS = 1.5 * SECOND;

const TOO_MANY_REQUESTS = 429;

/** Gives the permissions that are missing, or null if no board can be posted. */
async function* checkPermissions(
  client: Client,
  channelId: string,
  botId: string,
): Findings<Permission[] | null> {
  const { guild_id: guildId } = (await client.rest.get(Routes.channel(channelId))) as {
    guild_id?: string;
  };
  // Permissions are worked out from the server's roles, the bot's, and a thread's parent.
  const bot = guildId && (await (await client.guilds.fetch(guildId)).members.fetch(botId));
  const channel = await client.channels.fetch(channelId);
  if (!bot || !channel?.isTextBased() || channel.isDMBased()) {
    yield fail('No board can go in that channel. Give the id of a text channel in a server.');
    return null;
  }
  if (channel.isThread() && channel.parentId) await client.channels.fetch(channel.parentId);

  const send: Permission = channel.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const wanted = channel.isThread() ? [send, 'EmbedLinks', 'AttachFiles'] : PERMISSIONS;
  const held = channel.permissionsFor(bot);
  const missing = PERMISSIONS.filter((name) => wanted.includes(name) && !held.has(name));
  const lack = `In #${channel.name} the bot lacks ${spell(missing)}`;
  const cure = "Grant that to its role in the channel's settings.";
  if (missing.includes(send)) {
    yield fail(`${lack}, so it cannot post a board. ${cure}`);
    return null;
  }
  yield missing.length > 0
    ? warn(`${lack}. ${cure}`)
    : ok(`In #${channel.name} the bot has every permission that it uses.`);
  return missing;
}

function describeLimit(method: string, { headers }: ResponseLike): string {
  const [limit, remaining, reset] = ['limit', 'remaining', 'reset-after'].map((name) =>
    headers.get(`x-ratelimit-${name}`),
  );
  if (limit === null) return `${method} no headers`;
  return `${method} ${remaining} of ${limit} left for ${reset} s`;
}

/** Listens until the function that it gives is called. */
function watchLimits(rest: REST): () => Finding {
  const latest = new Map<string, string>();
  let wasHeld = false;
  const onHeld = (): void => void (wasHeld = true);
  const onResponse = ({ method }: { method: string }, response: ResponseLike): void => {
    latest.set(method, describeLimit(method, response));
    if (response.status === TOO_MANY_REQUESTS) onHeld();
  };
  rest.on(RESTEvents.Response, onResponse).on(RESTEvents.RateLimited, onHeld);
  return () => {
    rest.off(RESTEvents.Response, onResponse).off(RESTEvents.RateLimited, onHeld);
    const met = `Rate limits: ${[...latest.values()].join('; ')}.`;
    if (!wasHeld) return ok(met);
    return warn(`${met} A request was held back. If that repeats, set animation to smooth or off.`);
  };
}

function requestFor(board: SampleBoard, frame: Frame, style: Style): RequestData {
  const words = board.words(style);
  // Discord still checks a disabled control, and a running bot gets no taps from it.
  const components = words.components?.map((row) => ({
    ...row,
    components: row.components.map((control) => ({ ...control, disabled: true })),
  }));
  return packed(toRequest(fit(style, { ...words, components }, frame.draw)));
}

async function* tryBoard(rest: REST, { board, pause }: Trial, missing: Permission[]): Findings {
  const { channelId } = board;
  const embeds = !missing.includes('EmbedLinks');
  const picture = embeds && !missing.includes('AttachFiles');
  const style: Style = { t: translator('en'), animation: 'steps', embeds, picture, text: !picture };
  // Both styles of animation, one after the other.
  const [first, ...later] = (['steps', 'smooth'] as const).flatMap((animation) =>
    framesFor(picture ? animation : 'off', board.frames),
  );
  if (first === undefined) throw new Error('the sample has no frames');

  const times: number[] = [];
  async function send(method: 'post' | 'patch', to: `/${string}`, frame: Frame): Promise<unknown> {
    const request = requestFor(board, frame, style);
    const started = performance.now();
    const answer = await rest[method](to, request);
    times.push(Math.round(performance.now() - started));
    await pause(frame.holdMs?.() ?? FRAME_GAP_MS);
    return answer;
  }

  const stopWatching = watchLimits(rest);
  const { id } = (await send('post', Routes.channelMessages(channelId), first)) as APIMessage;
  const route = Routes.channelMessage(channelId, id);
  try {
    for (const frame of later) await send('patch', route, frame);
    const took = `Posting a board took ${times[0]} ms, and editing it ${times.slice(1).join(', ')} ms.`;
    yield Math.max(...times) <= SLOW_MS
      ? ok(took)
      : warn(`${took} Answers may be late. Check this host's connection, or use another.`);
  } catch (error) {
    yield failure(error, 'The board could not be edited', 'Try again in a minute.');
  }
  yield await rest.delete(route).then(
    () => ok('The board is deleted.'),
    (error: unknown) => failure(error, 'The board could not be deleted', 'Delete it yourself.'),
  );
  yield stopWatching();
}

export async function* checkChannel(client: Client, botId: string, trial: Trial): Findings {
  const missing = yield* checkPermissions(client, trial.board.channelId, botId);
  if (missing === null) return;
  const cure = 'Check that the channel is not locked, and that the bot is not timed out.';
  yield* attempt(tryBoard(client.rest, trial, missing), 'No board could be posted', cure);
}
