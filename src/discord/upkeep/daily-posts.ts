import { Routes, type APIEmbed, type Client, type Guild } from 'discord.js';
import { say, type Translate } from '../../i18n/translate.js';
import { dayOf, formatDay } from '../../records/days.js';
import type { GuildDayResult } from '../../store/dailies.js';
import { failureOf } from '../api/errors.js';
import { botMay } from '../api/permissions.js';
import type { Services } from '../interactions/context.js';
import { describeServerStreak, describeSolvers } from '../messages/day-results.js';
import { joinList, lines } from '../messages/format.js';
import { EMBED_COLOURS, flatten, toRequest } from '../messages/message.js';
import { publicTranslator } from '../messages/style.js';

const MOST_NAMED = 10;
const MOST_ROUNDS = 5;

function resultsEmbed(
  t: Translate,
  { games, mention }: Services,
  day: number,
  results: readonly GuildDayResult[],
  streak: number,
): APIEmbed {
  const fields = games.flatMap((entry) => {
    const { game, title, daily } = entry;
    const played = results.filter((result) => result.game === game.name);
    if (daily === undefined || played.length === 0) return [];
    const value = describeSolvers(t, entry, played, MOST_NAMED);
    return { name: say(t, title), value, inline: true };
  });
  const commands = games.flatMap(({ game, daily }) => (daily ? mention(`${game.name} daily`) : []));
  return {
    title: t('daily.post.title', { date: formatDay(day) }),
    description: lines(
      describeServerStreak(t, streak),
      t('daily.post.today', { commands: joinList(t, commands) }),
    ),
    color: EMBED_COLOURS.brand,
    fields,
  };
}

/** Each round posts yesterday's results to the servers that asked for them and have not had them. */
export function createDailyPosts(services: Services, client: Client<true>): () => Promise<void> {
  const { store, channels, now, log } = services;
  let progress = { day: -1, roundsLeft: 0 };

  /** False if it is worth trying again. */
  async function post(guild: Guild, day: number): Promise<boolean> {
    const settings = await store.settings.get(guild.id);
    if (settings.dailyChannelId === null) return true;
    const t = publicTranslator(settings, guild.preferredLocale ?? 'en');
    const results = await store.dailies.resultsIn(guild.id, day);
    const streak = await store.dailies.streakIn(guild.id, day);
    const embed = resultsEmbed(t, services, day, results, streak);
    const mayEmbed = botMay(client, settings.dailyChannelId, 'EmbedLinks');
    const message = mayEmbed ? { embeds: [embed] } : flatten({ embeds: [embed] });
    if (!(await store.guilds.claimPost(guild.id, day))) return true;
    try {
      // With a nonce, a retry after a dropped connection cannot post twice.
      const nonce = { nonce: `${guild.id}${day}`, enforce_nonce: true };
      const body = { ...(toRequest(message).body as object), ...nonce };
      await channels.post(Routes.channelMessages(settings.dailyChannelId), { body });
      return true;
    } catch (error) {
      log.warn({ error, guild: guild.id }, 'The daily results could not be posted');
      if (failureOf(error) !== 'passing') return true;
      await store.guilds.releasePost(guild.id, day);
      return false;
    }
  }

  return async () => {
    const day = dayOf(now()) - 1;
    if (progress.day !== day) progress = { day, roundsLeft: MOST_ROUNDS };
    if (progress.roundsLeft === 0) return;
    let isDone = true;
    for (const id of await store.dailies.guildsThatPlayed(day)) {
      // The cache holds this process's servers alone.
      const guild = client.guilds.cache.get(id);
      if (guild !== undefined && !(await post(guild, day))) isDone = false;
    }
    progress.roundsLeft = isDone ? 0 : progress.roundsLeft - 1;
  };
}
