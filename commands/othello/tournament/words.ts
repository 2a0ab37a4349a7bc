// What a tournament's messages say about where it stands.

import { userMention } from 'discord.js';
import { boldName, joinList, lines, relativeTime } from '../../../src/discord/messages/format.js';
import type { Outgoing } from '../../../src/discord/messages/message.js';
import { formatPoints } from '../../../src/games/othello/tournament/cross-table.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Group, News } from '../../../src/match/groups/group.js';
import { describeLimits } from '../../shared/board/timing.js';
import { entrantName } from '../../shared/group/names.js';
import {
  FORMATS,
  roundOf,
  roundsOf,
  winnersOf,
  type Tournament,
  type TournamentGame,
} from './tournament.js';

const MOST_WINNERS_NAMED = 8;

export const eventName = (t: Translate, { name }: Group): string =>
  boldName(name ?? t('tournament.title'));

export function describeTerms(t: Translate, { options, startedAt, season }: Tournament): string {
  const { format, rounds, timeLimit, isDouble, hasOpenings, pauses } = options;
  const terms = [
    t(`tournament.${format}`),
    startedAt === null && rounds !== null && t('tournament.rounds', { count: rounds }),
    ...describeLimits(t, timeLimit),
    isDouble && t('tournament.double'),
    hasOpenings && t('tournament.openings'),
    startedAt === null && pauses && t('tournament.pauses'),
    season !== undefined && t('season.of', { season: boldName(season) }),
  ];
  return terms.filter((it) => typeof it === 'string').join(' · ');
}

export function describeWinners(t: Translate, tournament: Tournament): string {
  const winners = winnersOf(tournament).map((it) => entrantName(t, tournament, it));
  if (winners.length === 0 || winners.length > MOST_WINNERS_NAMED) return t('tournament.no-winner');
  const players = joinList(t, winners);
  return `🏆 ${t(winners.length === 1 ? 'tournament.winner' : 'tournament.winners', { players })}`;
}

export function describeRound(t: Translate, tournament: Tournament): string {
  const [round, rounds] = [roundOf(tournament), roundsOf(tournament)];
  if (tournament.break === undefined) return t('tournament.round', { round, rounds });
  const time = relativeTime(tournament.deadline ?? 0);
  const key = tournament.break === 'held' ? 'tournament.break.held' : 'tournament.break';
  return t(key, { next: round + 1, rounds, time });
}

/** Such as `ann 1–0 bob`. */
export function describeGame(
  { players: [black = -1, white = -1], report }: TournamentGame,
  nameOf: (entrant: number) => string,
): string {
  const score = report?.scores.map(({ points }) => formatPoints(points)).join('–');
  return `${nameOf(black)} ${score} ${nameOf(white)}`;
}

export function announcement(
  t: Translate,
  tournament: Tournament,
  topic: News['topic'],
): Pick<Outgoing, 'content' | 'ping'> {
  const { entrants, hostId, deadline } = tournament;
  const players = entrants.flatMap(({ id, left }) => (left ? [] : (id ?? [])));
  const everyone = [...new Set([...players, hostId ?? []].flat())];
  const tell = (news: string, ping: string[] = []): Pick<Outgoing, 'content' | 'ping'> => ({
    content: lines(eventName(t, tournament), news, ping.map(userMention).join(' ') || null),
    ping,
  });
  switch (topic) {
    case 'reminder':
      return tell(t('tournament.reminder', { time: relativeTime(deadline ?? 0) }), everyone);
    case 'missed-start': {
      const { least } = FORMATS[tournament.options.format];
      const cause = t(`tournament.missed-start.${entrants.length < least ? 'too-few' : 'away'}`, {
        least,
      });
      return tell(t('tournament.missed-start', { cause }), everyone);
    }
    case 'break':
      return tell(describeRound(t, tournament), tournament.break === 'held' ? everyone : players);
    case 'result':
      return tell(describeWinners(t, tournament));
    case 'correction':
      return tell(lines(t('tournament.corrected.news'), describeWinners(t, tournament)));
  }
}
