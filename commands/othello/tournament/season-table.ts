import { channelMention } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { formatCsv } from '../../../src/discord/messages/csv.js';
import {
  boldName,
  formatRank,
  joinList,
  lines,
  localTime,
  memberName,
  plainName,
} from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Group } from '../../../src/match/groups/group.js';
import { dayOf, formatDay } from '../../../src/records/days.js';
import { POINTS_FOR_PLACES } from '../../../src/records/season.js';
import type { Season } from '../../../src/store/seasons.js';
import { numberedPage } from '../../games/paging.js';
import { entrantName } from '../../shared/group/names.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { winnersOf, type Tournament } from './tournament.js';
import { eventName } from './words.js';

/** A season's name may not fit in a custom id, so these name one of its events. */
export const TURN = defineControl('othello-season-page', 'event', 'page');
export const CSV = defineControl('othello-season-table', 'event');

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

export function seasonMessage(
  t: Translate,
  { name, events, table }: Season,
  wanted: number,
): Outgoing {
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
export function seasonCsv(t: Translate, { events, table }: Season): string {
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
