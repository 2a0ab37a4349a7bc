import { Routes, userMention, type APIMessage, type Client } from 'discord.js';
import { memberAt, type Match } from '../../match/match.js';
import { shardsOf } from '../api/client.js';
import { failureOf } from '../api/errors.js';
import type { Services } from '../interactions/context.js';
import { lines, relativeTime } from '../messages/format.js';
import { toRequest } from '../messages/message.js';
import { publicTranslator } from '../messages/style.js';

/** Each round reminds those who will soon lose a slow game on time, once a turn. */
export function createReminders(services: Services, client: Client<true>): () => Promise<void> {
  const { store, presenter, channels, now, log } = services;

  async function remind(match: Match): Promise<void> {
    const { id, version, place, turn, deadline } = match;
    const memberId = turn === null ? null : memberAt(match, turn);
    if (memberId === null || deadline === null) return;
    const locale = client.guilds.cache.get(place.guildId ?? '')?.preferredLocale ?? place.locale;
    const t = publicTranslator(await store.settings.get(place.guildId), locale);
    const content = lines(
      t('slow.reminder', { player: userMention(memberId), time: relativeTime(deadline) }),
      await presenter.link(match),
    );
    // Discord drops a second post with this nonce, so one that was sent but not noted is harmless.
    const nonce = { nonce: `${id}r${version}`, enforce_nonce: true };
    const body = { ...(toRequest({ content, ping: [memberId] }).body as object), ...nonce };
    const sent = await channels.post(Routes.channelMessages(place.channelId), { body });
    presenter.attach(match, { id: (sent as APIMessage).id, channelId: place.channelId });
  }

  return async () => {
    for (const match of await store.reminders.due(shardsOf(client), now())) {
      try {
        await remind(match);
      } catch (error) {
        log.warn({ error, match: match.id }, 'A reminder could not be posted');
        if (failureOf(error) === 'passing') continue;
      }
      await store.reminders.done(match);
    }
  };
}
