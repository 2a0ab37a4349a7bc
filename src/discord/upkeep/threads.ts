import {
  ChannelType,
  Routes,
  ThreadAutoArchiveDuration,
  type APIThreadChannel,
  type Client,
  type REST,
  type RESTPostAPIChannelThreadsJSONBody,
} from 'discord.js';
import type { Log } from '../../core/log.js';
import { fail, ok } from '../../core/result.js';
import { forKind } from '../../match/groups/group.js';
import type { OpenThread } from '../../match/groups/steward.js';
import type { Store } from '../../store/store.js';
import { failureOf } from '../api/errors.js';
import type { GroupKind } from '../entry.js';
import { publicTranslator } from '../messages/style.js';

const MOST_NAME = 100;

/** Gives the new thread's id. */
export async function startThread(
  rest: REST,
  parent: { readonly id: string; readonly type: ChannelType | undefined },
  name: string,
): Promise<string> {
  const isNews = parent.type === ChannelType.GuildAnnouncement;
  const body: RESTPostAPIChannelThreadsJSONBody = {
    name,
    type: isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  return ((await rest.post(Routes.threads(parent.id), { body })) as APIThreadChannel).id;
}

export function createThreadOpener(parts: {
  readonly kinds: readonly GroupKind[];
  readonly client: Client;
  /** Must not retry by itself: a thread takes no nonce, so a second request makes a second one. */
  readonly rest: REST;
  readonly store: Store;
  readonly log: Log;
}): OpenThread {
  const { kinds, client, rest, store, log } = parts;

  /** A thread that a crash or a lost answer left without its match. */
  async function findUnused(game: string, parentId: string, name: string): Promise<string | null> {
    const parent = client.channels.cache.get(parentId);
    for (const thread of parent && 'threads' in parent ? parent.threads.cache.values() : []) {
      const isForeign = Boolean(thread.ownerId) && thread.ownerId !== client.user?.id;
      if (thread.name !== name || isForeign || thread.archived) continue;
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
    const wanted = forKind(kinds, group).threadName?.(t, group, fixture) ?? group.kind;
    const name = wanted
      .slice(0, MOST_NAME)
      .replace(/\p{Surrogate}$/u, '')
      .trim();
    const unused = await findUnused(group.game, id, name);
    if (unused !== null) return ok(unused);
    try {
      return ok(await startThread(rest, { id, type: client.channels.cache.get(id)?.type }, name));
    } catch (error) {
      log.warn({ error, group: group.id }, 'A thread could not be opened');
      const failure = failureOf(error);
      return fail(
        failure === 'channel-gone' ? 'gone' : failure === 'refused' ? failure : 'passing',
      );
    }
  };
}
