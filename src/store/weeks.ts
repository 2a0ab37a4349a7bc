// What a server did in one week, for its recap.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY } from '../core/time.js';
import type { Match, Member } from '../match/match.js';
import { namedIn } from '../match/names.js';
import { firstDayOf, weekOf } from '../records/days.js';
import { UNRATED } from '../records/rating.js';
import { fromRow } from './match-row.js';
import { withMembers } from './names.js';
import type { Database } from './schema.js';

export type Climb = Readonly<{ game: string; member: Member; before: number; after: number }>;
export type Solves = Readonly<{ game: string; member: Member; solved: number }>;

export interface WeekStorage {
  /** The games that ended in public, a batch in memory at a time. */
  games(guildId: string, week: number): AsyncIterable<Match>;
  /** Null if nobody's rating is higher than it was. */
  biggestClimb(guildId: string, week: number): Promise<Climb | null>;
  /** Both have the most solved first. Dailies that are level go by the fewest moves. */
  puzzles(guildId: string, week: number): Promise<Solves[]>;
  dailies(guildId: string, week: number): Promise<Solves[]>;
}

const BATCH = 200;

const startOf = (week: number): number => firstDayOf(week) * DAY;

/** Belongs in the transaction that ends a solved puzzle. The name goes when the row does. */
export async function countWeekPuzzle(db: Database, match: Match, at: number): Promise<void> {
  const { game, hostId, place } = match;
  if (place.guildId === null || hostId === null) return;
  const name = namedIn(match)[0]?.name ?? '';
  await db
    .insertInto('puzzle_weeks')
    .values({ guild_id: place.guildId, week: weekOf(at), game, member_id: hostId, name, solved: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'week', 'game', 'member_id'])
        .doUpdateSet((row) => ({ name, solved: row('puzzle_weeks.solved', '+', 1) })),
    )
    .execute();
}

export async function eraseOldWeeks(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('puzzle_weeks')
    .where('week', '<', weekOf(now) - 1)
    .execute();
}

export function createWeekStorage(db: Database): WeekStorage {
  return {
    async *games(guildId, week) {
      const ended = db
        .selectFrom('matches')
        .selectAll()
        .where('guild_id', '=', guildId)
        .where('finished_at', '<', startOf(week + 1))
        .orderBy('finished_at')
        .orderBy('id')
        .limit(BATCH);
      for (let [at, id] = [startOf(week), '']; ; await nextTurn()) {
        const rows = await ended.where(sql<boolean>`(finished_at, id) > (${at}, ${id})`).execute();
        yield* rows.map(fromRow);
        const last = rows.at(BATCH - 1);
        if (last === undefined) return;
        [at, id] = [last.finished_at ?? at, last.id];
      }
    },

    async biggestClimb(guildId, week) {
      const ratingBefore = (at: number): ReturnType<typeof sql<number>> => sql<number>`coalesce(
        (select rating from rating_history where rated_at < ${at}
          and member_id = ratings.member_id and guild_id = ratings.guild_id and game = ratings.game
          order by ordinal desc limit 1),
        ${sql.lit(UNRATED.rating)})`;
      const rows = await db
        .selectFrom('ratings')
        .select(['member_id', 'game'])
        .select([
          ratingBefore(startOf(week)).as('before'),
          ratingBefore(startOf(week + 1)).as('after'),
        ])
        .where('guild_id', '=', guildId)
        .where('rated_at', '>=', startOf(week))
        .orderBy('member_id')
        .execute();
      const best = rows
        .filter(({ before, after }) => Math.round(after) > Math.round(before))
        .sort((a, b) => b.after - b.before - (a.after - a.before));
      return (await withMembers(db, guildId, best.slice(0, 1)))[0] ?? null;
    },

    async puzzles(guildId, week) {
      const rows = await db
        .selectFrom('puzzle_weeks')
        .selectAll()
        .where((row) => row.and({ guild_id: guildId, week }))
        .orderBy('solved', 'desc')
        .orderBy('member_id')
        .execute();
      return rows.map(({ game, member_id: id, name, solved }) => ({
        game,
        member: { id, name },
        solved,
      }));
    },

    async dailies(guildId, week) {
      const rows = await db
        .selectFrom('daily_results as result')
        .leftJoin('member_names as named', (join) =>
          join.onRef('named.member_id', '=', 'result.member_id').on('named.guild_id', '=', guildId),
        )
        .select(['result.member_id as id', 'name', 'game', db.fn.countAll<number>().as('days')])
        .where((row) => row.and({ 'result.guild_id': guildId, solved: 1 }))
        .where((row) => row.between('day', firstDayOf(week), firstDayOf(week + 1) - 1))
        .groupBy(['result.member_id', 'name', 'game'])
        .orderBy('days', 'desc')
        .orderBy(sql`sum(moves)`)
        .orderBy('id')
        .execute();
      return rows.map(({ game, id, name, days }) => ({
        game,
        member: { id, name: name ?? undefined },
        solved: days,
      }));
    },
  };
}
