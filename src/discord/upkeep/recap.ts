import type { APIEmbedField } from 'discord.js';
import { forGame, otherSeat } from '../../core/game.js';
import { DAY } from '../../core/time.js';
import type { Translate } from '../../i18n/translate.js';
import { listedIn } from '../../match/access.js';
import type { Match } from '../../match/match.js';
import { firstDayOf, formatDay, weekOf } from '../../records/days.js';
import type { Climb, Solves } from '../../store/weeks.js';
import { knownChannel } from '../api/reach.js';
import { gameName, type GameEntry } from '../entry.js';
import type { Services } from '../interactions/context.js';
import { button, buttonRows } from '../interactions/control.js';
import { clip } from '../messages/day-results.js';
import {
  boldName,
  formatRank,
  joinList,
  lines,
  memberName,
  playerName,
} from '../messages/format.js';
import { EMBED_COLOURS, type Outgoing } from '../messages/message.js';
import type { Readers, Series } from './posts.js';

const MOST_LEADERS = 3;
const MOST_SEASON_ROWS = 5;
/** A season has no end of its own. One with a monthly event is never still for this long. */
const SEASON_OVER_AFTER = 35 * DAY;

/** A win over someone rated higher, with both ratings as the game began. */
type Upset = Readonly<{
  match: Match;
  gap: number;
  words: Readonly<Record<'winner' | 'loser', string> & Record<'low' | 'high', number>>;
}>;

function upsetOf(t: Translate, match: Match): Upset | null {
  const { winner = null, ratings, reason } = match.ending ?? {};
  // An opponent who walked away was not outplayed.
  if (winner === null || (reason !== 'rules' && reason !== 'resigned')) return null;
  const [won, lost] = [ratings?.[winner], ratings?.[otherSeat(winner)]];
  if (!won || !lost) return null;
  const words = {
    winner: playerName(t, match.seats[winner]),
    loser: playerName(t, match.seats[otherSeat(winner)]),
    low: Math.round(won.before),
    high: Math.round(lost.before),
  };
  return { match, gap: words.high - words.low, words };
}

/** Whether every role that can read the recap can see the channel in which the game was played. */
function isOpenTo({ guild, channelId }: Readers, match: Match): boolean {
  const [here, there] = [knownChannel(guild, channelId), knownChannel(guild, listedIn(match))];
  if (here === null || there === null || there.isThread()) return false;
  return guild.roles.cache.every(
    (role) =>
      there.permissionsFor(role).has('ViewChannel') ||
      !here.permissionsFor(role).has('ViewChannel'),
  );
}

async function surveyGames(
  readers: Readers,
  matches: AsyncIterable<Match>,
): Promise<{ counts: Map<string, number>; upset: Upset | null }> {
  const counts = new Map<string, number>();
  let upset: Upset | null = null;
  for await (const match of matches) {
    if (match.moves.length > 0) counts.set(match.game, (counts.get(match.game) ?? 0) + 1);
    const found = upsetOf(readers.t, match);
    if (found && found.gap > (upset?.gap ?? 0) && isOpenTo(readers, match)) upset = found;
  }
  return { counts, upset };
}

/** A line for each game that has anything to say. */
function byGame(
  t: Translate,
  games: readonly GameEntry[],
  describe: (game: string) => string | number | undefined,
): string {
  return lines(
    ...games.map(({ game }) => {
      const state = describe(game.name);
      return state ? t('preferences.state', { name: gameName(t, games, game.name), state }) : null;
    }),
  );
}

function describeLeaders(
  t: Translate,
  games: readonly GameEntry[],
  all: readonly Solves[],
): string {
  return byGame(t, games, (game) => {
    const leaders = all.filter((it) => it.game === game).slice(0, MOST_LEADERS);
    return joinList(
      t,
      leaders.map(({ member, solved }) => `${memberName(member)} (${solved})`),
    );
  });
}

function describeClimb(t: Translate, games: readonly GameEntry[], climb: Climb): string {
  const [before, after] = [Math.round(climb.before), Math.round(climb.after)];
  const values = { player: memberName(climb.member), before, after, change: `+${after - before}` };
  return byGame(t, games, (game) => (game === climb.game ? t('result.rating', values) : ''));
}

async function seasonFields(
  { games, store, now }: Services,
  { guild, t }: Readers,
): Promise<APIEmbedField[]> {
  const seasons = await Promise.all(
    games.map(({ game }) => store.seasons.current(game.name, guild.id)),
  );
  return seasons.flatMap((season) => {
    const isOn = season?.events.some(
      ({ ending }) => ending === null || now() - ending.at < SEASON_OVER_AFTER,
    );
    if (!season || !isOn || season.table.length === 0) return [];
    const rows = season.table.map(
      (it) => `${formatRank(it.rank)} ${memberName(it.member)}: **${it.points}**`,
    );
    const name = t('season.of', { season: boldName(season.name) });
    return { name, value: lines(...clip(t, rows, MOST_SEASON_ROWS)) };
  });
}

async function writeRecap(
  services: Services,
  readers: Readers,
  week: number,
): Promise<Outgoing | null> {
  const { games, store } = services;
  const { guild, t } = readers;
  const { counts, upset } = await surveyGames(readers, store.weeks.games(guild.id, week));
  const climb = await store.weeks.biggestClimb(guild.id, week);
  const parts = {
    games: byGame(t, games, (game) => counts.get(game)),
    climb: climb && describeClimb(t, games, climb),
    upset: upset && t('recap.upset.line', upset.words),
    puzzles: describeLeaders(t, games, await store.weeks.puzzles(guild.id, week)),
    dailies: describeLeaders(t, games, await store.weeks.dailies(guild.id, week)),
  };
  const fields = (Object.keys(parts) as (keyof typeof parts)[]).flatMap((part): APIEmbedField[] => {
    const value = parts[part];
    return value ? [{ name: t(`recap.${part}`), value }] : [];
  });
  if (fields.length === 0) return null;

  const title = t('recap.title', {
    first: formatDay(firstDayOf(week)),
    last: formatDay(firstDayOf(week + 1) - 1),
  });
  const replay = upset && forGame(games, upset.match.game).history?.replayId?.(upset.match);
  return {
    embeds: [
      {
        title,
        color: EMBED_COLOURS.brand,
        fields: [...fields, ...(await seasonFields(services, readers))],
      },
    ],
    components: buttonRows(replay ? [button(t('recap.replay'), replay)] : []),
  };
}

/** Last week in one message, unless it was a quiet one. */
export function weeklyRecap(services: Services): Series {
  return {
    kind: 'week',
    periodOf: weekOf,
    guildsFor: () => services.store.settings.withDailyChannel(),
    write: async (readers, week) =>
      readers.settings.recap ? writeRecap(services, readers, week) : null,
  };
}
