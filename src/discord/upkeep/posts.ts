// Posts in the channel that a server's admin chose for daily results, once for each day or week.

import { Routes, type Client, type Guild } from 'discord.js';
import type { Translate } from '../../i18n/translate.js';
import type { PostKind } from '../../store/guilds.js';
import type { GuildSettings } from '../../store/settings.js';
import { failureOf } from '../api/errors.js';
import { botMay } from '../api/permissions.js';
import type { Services } from '../interactions/context.js';
import { flatten, toRequest, type Outgoing } from '../messages/message.js';
import { publicTranslator } from '../messages/style.js';

export interface Readers {
  readonly guild: Guild;
  readonly channelId: string;
  readonly settings: GuildSettings;
  readonly t: Translate;
}

export interface Series {
  readonly kind: PostKind;
  /** The number of the day or the week that holds this moment. */
  periodOf(at: number): number;
  /** The servers that may have something to hear. */
  guildsFor(period: number): Promise<string[]>;
  /** Null if there is nothing to say. */
  write(readers: Readers, period: number): Promise<Outgoing | null>;
}

const MOST_ROUNDS = 5;

/** Each round posts the last whole period to the servers that have not had it. */
export function createPosts(
  { store, channels, now, log }: Services,
  client: Client<true>,
  series: Series,
): () => Promise<void> {
  const { kind } = series;
  let progress = { period: -1, roundsLeft: 0 };

  /** False if it is worth trying again. */
  async function post(guild: Guild, period: number): Promise<boolean> {
    const settings = await store.settings.get(guild.id);
    const { dailyChannelId: channelId } = settings;
    if (channelId === null || (await store.guilds.hasPosted(guild.id, kind, period))) return true;
    // In an outage, nothing is known of its channels or its language.
    if (!guild.available) return false;
    const t = publicTranslator(settings, guild.preferredLocale);
    const written = await series.write({ guild, channelId, settings, t }, period);
    if (written === null || !(await store.guilds.claimPost(guild.id, kind, period))) return true;
    const message = botMay(client, channelId, 'EmbedLinks') ? written : flatten(written);
    try {
      // With a nonce, a retry after a dropped connection cannot post twice.
      const nonce = { nonce: `${guild.id}${period}`, enforce_nonce: true };
      const body = { ...(toRequest(message).body as object), ...nonce };
      await channels.post(Routes.channelMessages(channelId), { body });
      return true;
    } catch (error) {
      log.warn({ error, guild: guild.id, kind }, 'The results could not be posted');
      if (failureOf(error) !== 'passing') return true;
      await store.guilds.releasePost(guild.id, kind, period);
      return false;
    }
  }

  return async () => {
    const period = series.periodOf(now()) - 1;
    if (progress.period !== period) progress = { period, roundsLeft: MOST_ROUNDS };
    if (progress.roundsLeft === 0) return;
    let isDone = true;
    for (const id of await series.guildsFor(period)) {
      // The cache holds this process's servers alone.
      const guild = client.guilds.cache.get(id);
      if (guild !== undefined && !(await post(guild, period))) isDone = false;
    }
    progress.roundsLeft = isDone ? 0 : progress.roundsLeft - 1;
  };
}
