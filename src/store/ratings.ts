import { feedingRiskOf, type FeedingRisk } from '../records/feeding.js';
import {
  afterIdling,
  rate,
  UNRATED,
  type Encounter,
  type Points,
  type Rating,
} from '../records/rating.js';
import { noteEarlyResult } from './early-results.js';
import type { Database, RatingRow, Tally, Who } from './schema.js';

/** The match or group whose results are rated. */
interface Contest {
  readonly id: string;
  readonly game: string;
  readonly guildId: string;
  readonly at: number;
}

interface Rated {
  /** By member, for those who had a rated encounter. */
  readonly changes: ReadonlyMap<string, { readonly before: number; readonly after: number }>;
  /** Why an encounter was left out, if one was. */
  readonly unrated: FeedingRisk | null;
}

type Met = Readonly<{ opponent: Rating; points: Points }>;

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

export const columnFor = (points: Points): keyof Tally =>
  points === 1 ? 'wins' : points === 0 ? 'losses' : 'draws';

/** A write that changes nothing, so that the row exists and is locked before it is read. */
function lockRating(db: Database, who: Who, at: number): Promise<RatingRow> {
  return db
    .insertInto('ratings')
    .values({ ...who, ...NO_GAMES, ...UNRATED, rated_at: at })
    .onConflict((conflict) => conflict.columns(['member_id', 'guild_id', 'game']).doUpdateSet(who))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A row that was made only to be locked must not reach the leaderboard. */
async function dropIfUnplayed(db: Database, who: Who): Promise<void> {
  await db
    .deleteFrom('ratings')
    .where((row) => row.and({ ...who, ...NO_GAMES }))
    .execute();
}

async function apply(
  db: Database,
  { id, at }: Contest,
  row: RatingRow,
  met: readonly Met[],
): Promise<number> {
  const { member_id, guild_id, game, wins, draws, losses } = row;
  const who = { member_id, guild_id, game };
  const next = rate(afterIdling(row, at - row.rated_at), met);
  const tally = { wins, draws, losses };
  for (const { points } of met) tally[columnFor(points)] += 1;
  await db
    .updateTable('ratings')
    .set({ ...next, ...tally, rated_at: at })
    .where((it) => it.and(who))
    .execute();
  const ordinal = wins + draws + losses + 1;
  await db
    .insertInto('rating_history')
    .values({ ...who, match_id: id, ordinal, rating: next.rating, rated_at: at })
    .execute();
  return next.rating;
}

/** All of a contest's encounters are one rating period, from the ratings as they stood before it. */
export async function rateEncounters(
  db: Database,
  contest: Contest,
  encounters: readonly Encounter[],
): Promise<Rated> {
  const { game, guildId, at } = contest;
  const whoIs = (memberId: string): Who => ({ member_id: memberId, guild_id: guildId, game });
  const players = new Map<string, { row: RatingRow; now: Rating; met: Met[] }>();
  // Always locking in one order keeps two contests between the same members from deadlocking.
  for (const id of new Set(encounters.flatMap(({ memberIds }) => memberIds).sort())) {
    const row = await lockRating(db, whoIs(id), at);
    players.set(id, { row, now: afterIdling(row, at - row.rated_at), met: [] });
  }

  let unrated: FeedingRisk | null = null;
  for (const {
    memberIds: [one, other],
    points,
    isEarly,
  } of encounters) {
    const [first, second] = [players.get(one)!, players.get(other)!];
    if (isEarly) {
      const losers = [...(points < 1 ? [first.now] : []), ...(points > 0 ? [second.now] : [])];
      const previousAt = await noteEarlyResult(db, whoIs(one), other, at);
      const risk = feedingRiskOf({ at, losers, previousAt });
      unrated ??= risk;
      if (risk !== null) continue;
    }
    first.met.push({ opponent: second.now, points });
    second.met.push({ opponent: first.now, points: (1 - points) as Points });
  }

  const changes = new Map<string, { before: number; after: number }>();
  for (const [id, { row, met }] of players) {
    if (met.length === 0) await dropIfUnplayed(db, whoIs(id));
    else changes.set(id, { before: row.rating, after: await apply(db, contest, row, met) });
  }
  return { changes, unrated };
}

/** By member, for those of them who have one. */
export async function ratingsOf(
  db: Database,
  game: string,
  guildId: string,
  memberIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('ratings')
    .select(['member_id', 'rating'])
    .where((row) => row.and({ guild_id: guildId, game }))
    .where('member_id', 'in', memberIds)
    .execute();
  return new Map(rows.map((it) => [it.member_id, it.rating]));
}
