import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { Match } from '../match/match.js';
import { slotFor } from '../match/modes.js';
import { dayOf, type DayResult } from '../records/days.js';
import { fromRow } from './match-row.js';
import type { Database } from './schema.js';

export interface GuildDayResult {
  readonly memberId: string;
  readonly name: string | undefined;
  readonly game: string;
  readonly solved: boolean;
  readonly moves: number;
}

export type DailyAttempt = Readonly<{ memberId: string; game: string; day: number }>;

export interface DailyStorage {
  /** The day's puzzle. The first to be stored is everyone's, in every process. */
  puzzle<Setup>(game: string, day: number, make: () => Promise<Setup> | Setup): Promise<Setup>;
  /** Whether the member used this attempt, and then had it erased. */
  isMarked(key: string, attempt: DailyAttempt): Promise<boolean>;
  resultsOf(game: string, memberId: string): Promise<DayResult[]>;
  /** Fewest moves first. */
  resultsIn(guildId: string, day: number): Promise<GuildDayResult[]>;
  /** The day's attempts that began in this server and are still running, oldest first. */
  unfinishedIn(guildId: string, day: number): Promise<Match[]>;
  /** The days in a row, ending on this one, on which someone in the server solved a puzzle. */
  streakIn(guildId: string, day: number): Promise<number>;
  guildsThatPlayed(day: number): Promise<string[]>;
}

/** The key is not in the database, which therefore cannot tell whose mark it is. */
function markOf(key: string, { memberId, game, day }: DailyAttempt): string {
  return createHmac('sha256', key).update(`daily ${game} ${day} ${memberId}`).digest('hex');
}

/** Belongs in the transaction that erases the attempt. */
export async function markAttempt(db: Database, key: string, attempt: DailyAttempt): Promise<void> {
  await db
    .insertInto('daily_marks')
    .values({ mark: markOf(key, attempt), day: attempt.day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function eraseOldMarks(db: Database, now: number): Promise<void> {
  await db.deleteFrom('daily_marks').where('day', '<', dayOf(now)).execute();
}

export async function dayResultsOf(
  db: Database,
  game: string,
  memberId: string,
): Promise<DayResult[]> {
  const rows = await db
    .selectFrom('daily_results')
    .select(['day', 'solved'])
    .where((row) => row.and({ member_id: memberId, game }))
    .execute();
  return rows.map(({ day, solved }) => ({ day, solved: solved === 1 }));
}

export function createDailyStorage(db: Database): DailyStorage {
  // After midnight a crowd asks at once, and one search serves them all.
  const making = new Map<string, Promise<unknown>>();
  function makeOnce(key: string, make: () => unknown): Promise<unknown> {
    const made = making.get(key) ?? Promise.resolve(make()).finally(() => making.delete(key));
    making.set(key, made);
    return made;
  }

  return {
    async puzzle<Setup>(game: string, day: number, make: () => Promise<Setup> | Setup) {
      const stored = db
        .selectFrom('daily_puzzles')
        .select('setup')
        .where((row) => row.and({ game, day }));
      let row = await stored.executeTakeFirst();
      if (row === undefined) {
        await db
          .insertInto('daily_puzzles')
          .values({ game, day, setup: JSON.stringify(await makeOnce(`${game} ${day}`, make)) })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        row = await stored.executeTakeFirstOrThrow();
      }
      return JSON.parse(row.setup) as Setup;
    },

    async isMarked(key, attempt) {
      const marks = db.selectFrom('daily_marks').select('day');
      return (await marks.where('mark', '=', markOf(key, attempt)).execute()).length > 0;
    },

    resultsOf: (game, memberId) => dayResultsOf(db, game, memberId),

    async resultsIn(guildId, day) {
      const rows = await db
        .selectFrom('daily_results')
        .leftJoin('member_names as named', (join) =>
          join
            .onRef('named.member_id', '=', 'daily_results.member_id')
            .on('named.guild_id', '=', guildId),
        )
        .select(['daily_results.member_id as memberId', 'name', 'game', 'solved', 'moves'])
        .where((row) => row.and({ 'daily_results.guild_id': guildId, day }))
        .orderBy('moves')
        .orderBy('memberId')
        .execute();
      return rows.map((row) => ({ ...row, name: row.name ?? undefined, solved: row.solved === 1 }));
    },

    async unfinishedIn(guildId, day) {
      const rows = await db
        .selectFrom('matches')
        .selectAll()
        .where('guild_id', '=', guildId)
        .where('finished_at', 'is', null)
        .where('deadline', 'is not', null)
        .where('slot', 'like', slotFor({ kind: 'daily', day }, '', '%'))
        .execute();
      return rows.map(fromRow).sort((a, b) => a.createdAt - b.createdAt);
    },

    async streakIn(guildId, day) {
      // One look into the index for each day of the streak, however many played on it.
      const { rows } = await sql<{ missed: number }>`
        with recursive run (day) as (
          select cast(${day} as integer)
          union all
          select run.day - 1 from run where exists (
            select 1 from daily_results as result
            where result.guild_id = ${guildId} and result.day = run.day and result.solved = 1))
        select min(day) as missed from run`.execute(db);
      return day - (rows[0]?.missed ?? day);
    },

    async guildsThatPlayed(day) {
      const query = db.selectFrom('daily_results').select('guild_id').distinct();
      return (await query.where('day', '=', day).execute()).map((row) => row.guild_id);
    },
  };
}
