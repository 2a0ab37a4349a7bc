import type { APIEmbed } from 'discord.js';
import { say, type Translate } from '../../i18n/translate.js';
import { dayOf, formatDay } from '../../records/days.js';
import type { GuildDayResult } from '../../store/dailies.js';
import type { Services } from '../interactions/context.js';
import { describeServerStreak, describeSolvers } from '../messages/day-results.js';
import { joinList, lines } from '../messages/format.js';
import { EMBED_COLOURS } from '../messages/message.js';
import type { Series } from './posts.js';

const MOST_NAMED = 10;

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

/** Yesterday's results, for the servers that played. */
export function dailyResults(services: Services): Series {
  const { dailies } = services.store;
  return {
    kind: 'day',
    periodOf: dayOf,
    guildsFor: (day) => dailies.guildsThatPlayed(day),
    async write({ guild, t }, day) {
      const results = await dailies.resultsIn(guild.id, day);
      const streak = await dailies.streakIn(guild.id, day);
      return { embeds: [resultsEmbed(t, services, day, results, streak)] };
    },
  };
}
