import { userMention, type APIEmbedField } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { gameName, joinList, lines } from '../../src/discord/messages/format.js';
import { audienceOf } from '../../src/discord/messages/style.js';
import { EMBED_COLOURS, type Picture } from '../../src/discord/messages/message.js';
import { replyPublicly, replyPrivately } from '../../src/discord/interactions/replies.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { othello } from '../../src/games/othello/game.js';
import { LEVELS } from '../../src/core/levels.js';
import type { Translate } from '../../src/i18n/translate.js';
import { dayOf, streakOf, type DayResult } from '../../src/records/days.js';
import { UNRATED } from '../../src/records/rating.js';
import { drawStats } from '../../src/render/stats.js';
import type { MemberRecords } from '../../src/store/records.js';
import { averageGuesses, describeTally, formatRating } from './record-words.js';

function othelloLines(t: Translate, { rating, levels }: MemberRecords): string[] {
  const againstMembers = rating && [
    t('stats.rating', { rating: formatRating(rating), rank: rating.rank }),
    describeTally(t, rating),
  ];
  const againstLevels = LEVELS.flatMap((level) =>
    levels
      .filter((record) => record.level === level)
      .map((record) =>
        t('stats.level', { level: t(`level.${level}`), tally: describeTally(t, record) }),
      ),
  );
  return [...(againstMembers ?? []), ...againstLevels];
}

function mastermindLines(t: Translate, { codes }: MemberRecords): string[] {
  if (codes === null) return [];
  return [
    t('stats.cracked', { cracked: codes.cracked, played: codes.played }),
    ...(codes.cracked > 0 ? [t('stats.average', { average: averageGuesses(t, codes) })] : []),
    t('stats.streak', { current: codes.streak, best: codes.best_streak }),
  ];
}

function dailyLines(t: Translate, results: readonly DayResult[], today: number): string[] {
  return results.length === 0 ? [] : [t('stats.daily-streak', streakOf(results, today))];
}

function pictureOf(t: Translate, { history, spread, rating }: MemberRecords): Picture | null {
  const [first, last] = [history[0], history.at(-1)];
  // A whole history starts from the rating that everyone is given.
  const isWhole = rating !== null && history.length === rating.wins + rating.draws + rating.losses;
  const start = first && isWhole ? [{ at: first.at - 1, rating: UNRATED.rating }] : [];
  const ratings = [...start, ...history];
  const data = drawStats({ ratings, spread });
  if (data === null) return null;

  const bars = spread.flatMap((games, place) =>
    games === 0 ? [] : t('stats.alt.bar', { guesses: place + 1, games }),
  );
  const range = { from: Math.round(ratings[0]?.rating ?? 0), to: Math.round(last?.rating ?? 0) };
  const alt = lines(
    last && t('stats.alt.rating', range),
    bars.length > 0 && t('stats.alt.spread', { bars: joinList(t, bars) }),
  );
  return { data, format: 'png', alt };
}

export const stats: Subcommand = {
  name: 'stats',
  description: 'command.games.stats',
  options: [{ type: 'user', name: 'player', description: 'command.games.stats.player' }],
  async run(interaction, context) {
    const { store, tPublic: t, now, mention } = context;
    const { id } = interaction.options.getUser('player') ?? interaction.user;
    const player = userMention(id);
    // Outside a server there is no shared record, and someone's DMs are their own business.
    if (interaction.guildId === null && id !== interaction.user.id) {
      return replyPrivately(interaction, context.t('stats.refuse.dm'));
    }

    const records = await store.records.of(interaction.guildId, id);
    const sections = [
      { game: othello.name, played: othelloLines(t, records) },
      { game: mastermind.name, played: mastermindLines(t, records) },
    ];
    const fields: APIEmbedField[] = [];
    for (const { game, played } of sections) {
      const daily = dailyLines(t, await store.dailies.resultsOf(game, id), dayOf(now()));
      const value = lines(...played, ...daily);
      if (value !== '') fields.push({ name: gameName(t, game), value, inline: true });
    }
    if (fields.length === 0) {
      return replyPrivately(
        interaction,
        context.t('stats.none', { player, help: mention('games help') }),
      );
    }

    return replyPublicly(interaction, {
      embeds: [
        { title: t('stats.title'), description: player, color: EMBED_COLOURS.brand, fields },
      ],
      picture: audienceOf(interaction).mayAttach ? pictureOf(t, records) : null,
    });
  },
};
