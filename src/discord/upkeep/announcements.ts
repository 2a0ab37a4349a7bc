import { Routes, type REST } from 'discord.js';
import type { Log } from '../../core/log.js';
import { forKind, type Group } from '../../match/groups/group.js';
import type { Announce } from '../../match/groups/steward.js';
import type { Store } from '../../store/store.js';
import { failureOf } from '../api/errors.js';
import type { GroupKind } from '../entry.js';
import { lines } from '../messages/format.js';
import { toRequest } from '../messages/message.js';
import { publicTranslator } from '../messages/style.js';

/** A group's message is only ever edited, and may be far up its channel, so its news is posted below. */
export function createAnnouncer(parts: {
  readonly kinds: readonly GroupKind[];
  readonly channels: REST;
  readonly store: Store;
  readonly link: (group: Group) => Promise<string>;
  readonly log: Log;
}): Announce {
  const { kinds, channels, store, log } = parts;

  return async (group, { topic, version }) => {
    const { guildId, channelId, locale, hasBot } = group.place;
    if (!hasBot) return true;
    const t = publicTranslator(await store.settings.get(guildId), locale);
    const news = forKind(kinds, group).announcement(t, group, topic);
    const message = { ...news, content: lines(news.content, await parts.link(group)) };
    // Discord drops a second post with this nonce, so one that was sent but not noted is harmless.
    const nonce = { nonce: `${group.id}a${version}`, enforce_nonce: true };
    const body = { ...(toRequest(message).body as object), ...nonce };
    try {
      await channels.post(Routes.channelMessages(channelId), { body });
      return true;
    } catch (error) {
      log.warn({ error, group: group.id }, 'An announcement could not be posted');
      return failureOf(error) !== 'passing';
    }
  };
}
