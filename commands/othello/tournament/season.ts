import { channelMention } from 'discord.js';
import type { StatsLines } from '../../../src/discord/entry.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { button, defineControl, MOST_OPTIONS } from '../../../src/discord/interactions/control.js';
import { answerOutdated } from '../../../src/discord/interactions/outdated.js';
import {
  replyPrivately,
  replyPublicly,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { formatCsv } from '../../../src/discord/messages/csv.js';
import {
  boldName,
  joinList,
  lines,
  localTime,
  memberName,
  plainName,
  quote,
} from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import { audienceOf } from '../../../src/discord/messages/style.js';
import { othello } from '../../../src/games/othello/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Group } from '../../../src/match/groups/group.js';
import { dayOf, formatDay } from '../../../src/records/days.js';
import { POINTS_FOR_PLACES, seasonKey } from '../../../src/records/season.js';
import type { Season } from '../../../src/store/seasons.js';
import { numberedPage } from '../../games/paging.js';
import { entrantName, formatRank } from '../../shared/group/names.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { tidyName } from './billing.js';
import { winnersOf, type Tournament } from './tournament.js';
import { eventName } from './words.js';

/** A season's name may not fit in a custom id, so these name one of its events. */
const TURN = defineControl('othello-season-page', 'event', 'page');
const CSV = defineControl('othello-season-table', 'event');

const PAGE = { rows: 16, events: 5 };
const MOST_WINNERS_NAMED = 3;

function describeEvent(t: Translate, event: Group): string {
  const { ending, startsAt, place } = event;
  const name = eventName(t, event);
  if (ending === null) {
    const date = startsAt === undefined ? [] : [localTime(startsAt, 'd')];
    return [name, ...date, channelMention(place.channelId)].join(' · ');
  }
  const winners = winnersOf(event as Tournament).map((it) => entrantName(t, event, it));
  const more = winners.length > MOST_WINNERS_NAMED ? ['…'] : [];
  const named = joinList(t, [...winners.slice(0, MOST_WINNERS_NAMED), ...more]);
  return `${name} · ${localTime(ending.at, 'd')}${named && ` · 🏆 ${named}`}`;
}

function seasonMessage(t: Translate, { name, events, table }: Season, wanted: number): Outgoing {
  const pages = Math.ceil(Math.max(table.length / PAGE.rows, events.length / PAGE.events));
  const page = Math.min(wanted, pages - 1);
  const onPage = <Item>(all: readonly Item[], size: number): Item[] =>
    all.slice(page * size, (page + 1) * size);
  const rows = onPage(table, PAGE.rows).map(
    ({ rank, member, points, wins }) =>
      `${formatRank(rank)} ${memberName(member)}: **${points}**${wins > 0 ? ` · 🏆 ${wins}` : ''}`,
  );
  const listed = onPage(events.toReversed(), PAGE.events).map((it) => describeEvent(t, it));
  const description = lines(
    boldName(name),
    table.length === 0 && t('season.empty'),
    ...rows,
    rows.length > 0 && `-# ${t('season.key', { points: POINTS_FOR_PLACES.join(', ') })}`,
    listed.length > 0 && `\n${t('season.events', { count: events.length })}`,
    ...listed,
  );
  const event = events[0]?.id ?? '';
  const embed = { title: t('season.title'), description, color: OTHELLO_GREEN };
  const { embeds, components = [] } = numberedPage(t, embed, { page, pages }, (to) =>
    TURN.id({ event, page: to }),
  );
  const csv = row(button(t('tournament.button.table'), CSV.id({ event })));
  return { embeds, components: table.length > 0 ? [...components, csv] : components };
}

/** The headings stay English, as scripts read them. */
function seasonCsv(t: Translate, { events, table }: Season): string {
  const headings = events.flatMap(({ name, ending }, place) =>
    ending ? `event ${place + 1} ${formatDay(dayOf(ending.at))} ${name ?? ''}`.trim() : [],
  );
  return formatCsv([
    ['rank', 'name', 'points', 'wins', ...headings],
    ...table.map(({ rank, member: { id, name }, points, wins, byEvent }) => [
      rank,
      plainName(name) || t('coach.export.member', { id }),
      points,
      wins,
      ...headings.map((_, place) => byEvent[place] ?? ''),
    ]),
  ]);
}

function refuseNoSeason(interaction: Repliable, { t, mention }: Context): Promise<void> {
  return replyPrivately(interaction, t('season.none', { command: mention('othello tournament') }));
}

export const suggestSeasons: NonNullable<Subcommand['suggest']> = async (typing, { store }) => {
  const { guildId, options } = typing;
  const typed = seasonKey(tidyName(options.getFocused()));
  const names = guildId === null ? [] : await store.seasons.names(othello.name, guildId);
  const fitting = names.filter((it) => seasonKey(it).includes(typed)).slice(0, MOST_OPTIONS);
  return typing.respond(fitting.map((name) => ({ name, value: name })));
};

export const season: Subcommand = {
  name: 'season',
  description: 'command.othello.season',
  options: [
    { type: 'string', name: 'name', description: 'command.othello.season.name', suggests: true },
  ],
  doorways: [
    {
      page: 'standings',
      label: 'season.title',
      async open(tap, context) {
        const { store, t } = context;
        const current = await store.seasons.current(othello.name, tap.guildId ?? '');
        if (current === null) return refuseNoSeason(tap, context);
        return replyPrivately(tap, seasonMessage(t, current, 0));
      },
    },
  ],
  async run(interaction, context) {
    const { store, t, tPublic } = context;
    const guildId = interaction.guildId ?? '';
    const name = tidyName(interaction.options.getString('name') ?? '');
    const found = await (name
      ? store.seasons.named(othello.name, guildId, name)
      : store.seasons.current(othello.name, guildId));
    if (found) return replyPublicly(interaction, seasonMessage(tPublic, found, 0));
    const known = (await store.seasons.names(othello.name, guildId)).slice(0, PAGE.events);
    if (known.length === 0) return refuseNoSeason(interaction, context);
    const seasons = joinList(t, known.map(boldName));
    return replyPrivately(interaction, t('season.unknown', { typed: quote(name), seasons }));
  },
  suggest: suggestSeasons,
};

async function seasonOf(
  { guildId }: Repliable,
  { store }: Context,
  eventId: string,
): Promise<Season | null> {
  const name = (await store.groups.get(eventId))?.season;
  return name && guildId ? store.seasons.named(othello.name, guildId, name) : null;
}

export const seasonControls: readonly ControlHandler[] = [
  onTap(TURN, async (tap, context, { event, page }) => {
    const found = await seasonOf(tap, context, event);
    if (found === null) return answerOutdated(tap, context);
    const t = tap.message.flags.has('Ephemeral') ? context.t : context.tPublic;
    return rewrite(tap, seasonMessage(t, found, Math.max(0, Number(page))));
  }),

  onTap(CSV, async (tap, context, { event }) => {
    const { t } = context;
    const found = await seasonOf(tap, context, event);
    if (found === null) return answerOutdated(tap, context);
    if (!audienceOf(tap).mayAttach) return replyPrivately(tap, t('tournament.refuse.no-attach'));
    const file = { name: 'season.csv', data: Buffer.from(seasonCsv(t, found)) };
    return replyPrivately(tap, { content: t('season.export'), file });
  }),
];

export const eventsWon: StatsLines = async (t, { store }, whose) => {
  const won = await store.seasons.wonBy(whose);
  const latest = won.findLast(({ name }) => name !== undefined);
  const name = latest ? ` · ${eventName(t, latest)}` : '';
  return won.length === 0 ? [] : [`🏆 ${t('stats.tournaments', { wins: won.length })}${name}`];
};
