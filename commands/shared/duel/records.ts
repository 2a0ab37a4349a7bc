import { SEATS } from '../../../src/core/game.js';
import { LEVELS, STRONGEST } from '../../../src/core/levels.js';
import type { Leaderboard, RecordsView } from '../../../src/discord/entry.js';
import { memberName, playerName } from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { hasResult, isBetweenMembers, type Ending, type Match } from '../../../src/match/match.js';
import { rulesOf } from '../../../src/match/modes.js';
import { CHOSEN_STRENGTHS, EARLY_BEFORE, exclusionOf } from '../../../src/records/credits.js';
import { isProvisional } from '../../../src/records/rating.js';
import { stepOf } from '../../../src/records/strength.js';
import type { Named } from '../../../src/store/names.js';
import type { RatingRecord } from '../../../src/store/records.js';
import type { Tally } from '../../../src/store/schema.js';

/** A question mark says that too few games stand behind the rating. */
export function formatRating(record: RatingRecord): string {
  return `${Math.round(record.rating)}${isProvisional(record) ? '?' : ''}`;
}

function describeTally(t: Translate, { wins, draws, losses }: Tally): string {
  return t('stats.tally', { wins, draws, losses });
}

/** Between the ratings as they are shown, so that the figures add up. */
export function formatRatingChange(rated: { before: number; after: number }): string {
  const change = Math.round(rated.after) - Math.round(rated.before);
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}

function describeStrength(
  t: Translate,
  { seats }: Match,
  { before, after }: NonNullable<Ending['strength']>,
): string {
  if (seats[0].kind === 'channel') return t('vote.next-strength', { strength: after });
  const player = playerName(t, seats[0].kind === 'computer' ? seats[1] : seats[0]);
  const way = after === before ? 'same' : after > before ? 'up' : 'down';
  return t(`strength.${way}`, { player, strength: after });
}

/** For a final score: how the ratings or the strength changed, or why the game did not count. */
export function describeRatings(t: Translate, match: Match, ending: Ending): string[] {
  const { ratings, strength } = ending;
  if (strength !== undefined) return [describeStrength(t, match, strength)];
  if (ratings === undefined) {
    const exclusion = ending.unrated ?? exclusionOf(match);
    if (exclusion === null || !hasResult(ending) || rulesOf(match).help === 'unfair') return [];
    const line = isBetweenMembers(match) ? 'result.unrated' : 'result.uncounted';
    return [`-# ${t(line, { reason: t(`result.because.${exclusion}`, { move: EARLY_BEFORE }) })}`];
  }
  return SEATS.flatMap((seat) => {
    const rated = ratings[seat];
    if (!rated) return [];
    const [before, after] = [Math.round(rated.before), Math.round(rated.after)];
    const change = formatRatingChange(rated);
    return t('result.rating', { player: playerName(t, match.seats[seat]), before, after, change });
  });
}

const describeEarly = (t: Translate): string => t('stats.early', { move: EARLY_BEFORE });

function describeRules(t: Translate, records: readonly RatingRecord[], early: string): string {
  return records.some(isProvisional) ? `${t('stats.provisional')} ${early}` : early;
}

/** A game's ratings as a table. `early` says which early results they leave out. */
export function ratingLeaders(early: (t: Translate) => string): Leaderboard['leaders'] {
  return async (t, storage, listing) => {
    const { rows, total } = await storage.topRatings(listing);
    const describe = (it: Named<RatingRecord>): string =>
      `${memberName(it.member)} **${formatRating(it)}** · ${describeTally(t, it)}`;
    const note = describeRules(t, rows, early(t));
    return { total, note, rows: rows.map((it) => ({ rank: it.rank, text: describe(it) })) };
  };
}

const RATINGS: Leaderboard = {
  name: 'leaderboard.ratings',
  empty: 'leaderboard.empty.ratings',
  leaders: ratingLeaders(describeEarly),
};

/** The records that `duelCredits` keeps. */
export const DUEL_RECORDS: RecordsView = {
  describe: (t, { rating, strength, levels }) => [
    ...(rating
      ? [
          t('stats.rating', { rating: formatRating(rating), rank: rating.rank }),
          describeTally(t, rating),
          `-# ${describeRules(t, [rating], describeEarly(t))}`,
        ]
      : []),
    ...(strength
      ? [t('stats.strength', { strength: stepOf(strength.strength), most: STRONGEST })]
      : []),
    ...LEVELS.flatMap((level) =>
      levels
        .filter((record) => record.level === level)
        .map((record) =>
          t('stats.level', { level: t(`level.${level}`), tally: describeTally(t, record) }),
        ),
    ),
    ...levels
      .filter(({ level }) => level === CHOSEN_STRENGTHS)
      .map((record) => t('stats.chosen-strengths', { tally: describeTally(t, record) })),
  ],
  tables: [RATINGS],
  leftOut: 'stats.left-out.duels',
};
