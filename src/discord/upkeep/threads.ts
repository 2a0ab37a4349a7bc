import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
  type APIThreadChannel,
  type Client,
  type REST,
  type RESTPostAPIChannelThreadsJSONBody,
} from 'discord.js';
import type { Log } from '../../core/log.js';
import { fail, ok, type Result } from '../../core/result.js';
import type { Clock } from '../../core/time.js';
import { say } from '../../i18n/translate.js';
import { forKind, type ThreadRefusal } from '../../match/groups/group.js';
import type { OpenThread } from '../../match/groups/steward.js';
import type { Store } from '../../store/store.js';
import { failureOf, hasCode, isNameRefused, waitAskedBy } from '../api/errors.js';
import type { GroupKind } from '../entry.js';
import { publicTranslator } from '../messages/style.js';

const MOST_NAME = 100;

/** Discord may drop signs from a name. */
const lettersOf = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '');

function refusalOf(error: unknown, now: number): ThreadRefusal {
  const waitMs = waitAskedBy(error);
  if (waitMs > 0) return { cause: 'slowed', until: now + waitMs };
  if (isNameRefused(error)) return { cause: 'name' };
  if (hasCode(error, Code.MaximumActiveThreads)) return { cause: 'capped' };
  const failure = failureOf(error);
  if (failure === 'channel-gone') return { cause: 'gone' };
  return { cause: failure === 'refused' ? 'permission' : 'passing' };
}

/** Gives the new thread's id. `plain` has no word of a member's, for when Discord refuses `name`. */
export async function startThread(
  { rest, now, log }: Readonly<{ rest: REST; now: Clock; log: Log }>,
  parent: { readonly id: string; readonly type: ChannelType | undefined },
  { name, plain }: Readonly<{ name: string; plain: string }>,
): Promise<Result<string, ThreadRefusal>> {
  const isNews = parent.type === ChannelType.GuildAnnouncement;
  async function tryNaming(title: string): Promise<Result<string, ThreadRefusal>> {
    const body: RESTPostAPIChannelThreadsJSONBody = {
      name: title,
      type: isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    try {
      return ok(((await rest.post(Routes.threads(parent.id), { body })) as APIThreadChannel).id);
    } catch (error) {
      log.warn({ error, channel: parent.id }, 'A thread could not be opened');
      return fail(refusalOf(error, now()));
    }
  }
  const started = await tryNaming(name);
  return started.ok || started.problem.cause !== 'name' ? started : tryNaming(plain);
}

export function createThreadOpener(parts: {
  readonly kinds: readonly GroupKind[];
  readonly client: Client;
  /** Must not retry by itself: a thread takes no nonce, so a second request makes a second one. */
  readonly rest: REST;
  readonly store: Store;
  readonly now: Clock;
  readonly log: Log;
}): OpenThread {
  const { kinds, client, rest, store, log } = parts;

  /** A thread that a crash or a lost answer left without its match. */
  async function findUnused(
    game: string,
    parentId: string,
    names: string[],
  ): Promise<string | null> {
    const parent = client.channels.cache.get(parentId);
    for (const thread of parent && 'threads' in parent ? parent.threads.cache.values() : []) {
      const isForeign = Boolean(thread.ownerId) && thread.ownerId !== client.user?.id;
      const isNamed = names.map(lettersOf).includes(lettersOf(thread.name));
      if (!isNamed || isForeign || thread.archived) continue;
      const match =
        (await store.matches.inSlot(game, thread.id)) ??
        (await store.matches.lastFinished(game, thread.id));
      if (match === null) return thread.id;
    }
    return null;
  }

  return async (group, fixture) => {
    const { guildId, channelId: id, locale } = group.place;
    const t = publicTranslator(await store.settings.get(guildId), locale);
    const kind = forKind(kinds, group);
    const plain = say(t, kind.title);
    const name = (kind.threadName?.(t, group, fixture) ?? plain)
      .slice(0, MOST_NAME)
      .replace(/\p{Surrogate}$/u, '')
      .trim();
    const unused = await findUnused(group.game, id, [name, plain]);
    const parent = { id, type: client.channels.cache.get(id)?.type };
    const thread = unused === null ? await startThread(parts, parent, { name, plain }) : ok(unused);
    if (thread.ok) {
      // Discord's notice of it has its id. A round's notices would bury the group's message.
      rest
        .delete(Routes.channelMessage(id, thread.value))
        .catch((error: unknown) => log.debug({ error }, "A thread's notice was left"));
    }
    return thread;
  };
}
