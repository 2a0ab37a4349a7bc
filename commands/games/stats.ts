import type { APIButtonComponentWithCustomId as Button } from 'discord.js';
import { WEAKEST } from '../../src/core/levels.js';
import type { GameEntry } from '../../src/discord/entry.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { buttonRows } from '../../src/discord/interactions/control.js';
import {
  deferIfSlow,
  replyPrivately,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import { joinList, lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, type Picture } from '../../src/discord/messages/message.js';
import { audienceOf } from '../../src/discord/messages/style.js';
import { say, type Translate } from '../../src/i18n/translate.js';
import { dayOf, streakOf, type DayResult } from '../../src/records/days.js';
import { UNRATED } from '../../src/records/rating.js';
import { drawStats, type RatingPoint } from '../../src/render/stats.js';
import type { MemberRecords } from '../../src/store/records.js';
import type { PuzzleRatingRow } from '../../src/store/schema.js';
import { SEND } from '../shared/progress.js';

interface Section extends MemberRecords {
  readonly entry: GameEntry;
  /** Its name. */
  readonly game: string;
  readonly text: string;
  readonly buttons: readonly Button[];
}

function dailyLines(t: Translate, results: readonly DayResult[], today: number): string[] {
  return results.length === 0 ? [] : [t('stats.daily-streak', streakOf(results, today))];
}

function puzzleLines(t: Translate, record: PuzzleRatingRow | null): string[] {
  return record ? [t('stats.puzzles', { ...record, rating: Math.round(record.rating) })] : [];
}

function describeLeftOut(t: Translate, games: readonly GameEntry[]): string {
  return lines(
    ...games.map(({ title, records }) =>
      t('stats.left-out', { game: say(t, title), games: t(records.leftOut) }),
    ),
  );
}

const rangeOf = (points: readonly RatingPoint[]): { from: number; to: number } => ({
  from: Math.round(points[0]?.rating ?? 0),
  to: Math.round(points.at(-1)?.rating ?? 0),
});

/** There is room for one chart of each kind, so each is of the game that has most to show. */
function pictureOf(t: Translate, sections: readonly Section[]): Picture | null {
  const [rated] = sections
    .filter((it) => it.history.length > 0)
    .sort((a, b) => b.history.length - a.history.length);
  const counted = sections.find((it) => it.solves?.solved);
  const { history = [], rating = null } = rated ?? {};
  const spread = counted?.solves?.spread ?? [];
  const [first] = history;
  // A whole history starts from the rating that everyone is given.
  const isWhole = rating !== null && history.length === rating.wins + rating.draws + rating.losses;
  const start = first && isWhole ? [{ at: first.at - 1, rating: UNRATED.rating }] : [];
  const ratings = [...start, ...history];
  const climbed = sections.find((it) => it.strength !== null);
  const strengths = (climbed?.strength?.history ?? []).map(({ at, strength }) => ({
    at,
    rating: Math.max(WEAKEST, strength),
  }));
  const data = drawStats({ ratings, strengths, spread });
  if (data === null) return null;

  const bars = spread.flatMap((games, place) =>
    games === 0 ? [] : t('stats.alt.bar', { moves: place + 1, games }),
  );
  const alt = lines(
    rated && t('stats.alt.rating', { ...rangeOf(ratings), game: rated.game }),
    climbed && t('stats.alt.strength', { ...rangeOf(strengths), game: climbed.game }),
    counted && t('stats.alt.spread', { game: counted.game, bars: joinList(t, bars) }),
  );
  return { data, format: 'png', alt };
}

async function sectionOf(
  t: Translate,
  context: Context,
  entry: GameEntry,
  guildId: string | null,
  memberId: string,
): Promise<Section> {
  const { store, now } = context;
  const game = entry.game.name;
  const records = await store.records.of(game, guildId, memberId);
  const whose = { game, guildId, memberId };
  const own = await Promise.all((entry.stats ?? []).map((part) => part(t, context, whose)));
  const text = lines(
    ...entry.records.describe(t, records),
    ...own.flat().filter((part) => typeof part === 'string'),
    ...puzzleLines(t, await store.practice.puzzleRating(game, memberId)),
    ...dailyLines(t, await store.dailies.resultsOf(game, memberId), dayOf(now())),
  );
  const buttons = own.flat().filter((part) => typeof part !== 'string');
  return { ...records, entry, game: say(t, entry.title), text, buttons };
}

async function show(
  interaction: Repliable,
  context: Context,
  id: string,
  visibility: Visibility,
): Promise<void> {
  const { games, mention } = context;
  const t = visibility === 'public' ? context.tPublic : context.t;
  const player = context.nameFor(id);
  // Outside a server there is no shared record, and someone's DMs are their own business.
  if (interaction.guildId === null && id !== interaction.user.id) {
    return replyPrivately(interaction, context.t('stats.refuse.dm'));
  }

  const reading = games.map((entry) => sectionOf(t, context, entry, interaction.guildId, id));
  const sections = await deferIfSlow(interaction, visibility, Promise.all(reading));
  const fields = sections.flatMap(({ game, text }) =>
    text === '' ? [] : { name: game, value: text, inline: true },
  );
  const unrecorded = sections
    .filter((it) => it.entry.records.describe(t, it).length === 0)
    .map(({ entry }) => entry);
  if (fields.length === 0) {
    const none = context.t('stats.none', { player, help: mention('games help') });
    return replyPrivately(interaction, lines(none, describeLeftOut(context.t, games)));
  }

  return SEND[visibility](interaction, {
    embeds: [
      {
        title: t('stats.title'),
        description: player,
        color: EMBED_COLOURS.brand,
        fields,
        ...(unrecorded.length > 0 && { footer: { text: describeLeftOut(t, unrecorded) } }),
      },
    ],
    components: buttonRows(sections.flatMap(({ buttons }) => buttons)),
    picture: audienceOf(interaction).mayAttach ? pictureOf(t, sections) : null,
  });
}

export const stats: Subcommand = {
  name: 'stats',
  description: 'command.games.stats',
  options: [{ type: 'user', name: 'player', description: 'command.games.stats.player' }],
  doorways: [
    {
      page: 'standings',
      label: 'stats.title',
      open: (tap, context) => show(tap, context, tap.user.id, 'private'),
    },
  ],
  run(interaction, context) {
    const { id } = interaction.options.getUser('player') ?? interaction.user;
    return show(interaction, context, id, 'public');
  },
};
