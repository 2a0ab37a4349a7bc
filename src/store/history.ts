import { sql } from 'kysely';
import { listedIn } from '../match/access.js';
import type { Match } from '../match/match.js';
import { dailyDayOf, rulesOf } from '../match/modes.js';
import { fromRow } from './match-row.js';
import type { Database } from './schema.js';

/** Which of a member's finished matches to list. */
export interface HistoryScope {
  readonly memberId: string;
  /** Null for all, private ones included. */
  readonly channelIds: readonly string[] | null;
  /** This day's puzzles are still open, and are left out. */
  readonly today: number;
  readonly game?: string;
}

/** The matches on one side of a match. Unlike an offset, it costs the same however far back. */
export interface Cursor {
  readonly side: 'older' | 'newer';
  readonly endedAt: number;
  readonly matchId: string;
}

export interface HistoryStorage {
  /** The matches nearest to the cursor first, or with no cursor the newest. */
  list(scope: HistoryScope, cursor: Cursor | null, limit: number): Promise<Match[]>;
}

export function beside({ id, ending }: Match, side: Cursor['side']): Cursor {
  return { side, endedAt: ending?.at ?? 0, matchId: id };
}

/** The last day that a column of integers can hold. */
const NEVER = 2 ** 31 - 1;

/** Belongs in the transaction that ends a match, if it had begun. */
export async function addToHistory(db: Database, match: Match): Promise<void> {
  if (match.ending === null || match.startedAt === null) return;
  const after = { 'at-once': null, 'after-its-day': dailyDayOf(match), never: NEVER };
  const day = after[rulesOf(match).history];
  await db
    .updateTable('match_members')
    .set({ ended_at: match.ending.at, listed_in: listedIn(match), day })
    .where('match_id', '=', match.id)
    .execute();
}

export function createHistoryStorage(db: Database): HistoryStorage {
  return {
    async list({ memberId, channelIds, today, game }, cursor, limit) {
      if (channelIds?.length === 0) return [];
      const [order, comparison] =
        cursor?.side === 'newer' ? (['asc', sql`>`] as const) : (['desc', sql`<`] as const);
      let found = db
        .selectFrom('match_members')
        .select(['match_id', 'ended_at'])
        .where('member_id', '=', memberId)
        .where((row) =>
          channelIds === null
            ? row('ended_at', 'is not', null).and(row('day', 'is', null).or('day', '<', today))
            : row('listed_in', 'in', channelIds),
        );
      if (cursor !== null) {
        found = found.where(
          sql<boolean>`(ended_at, match_id) ${comparison} (${cursor.endedAt}, ${cursor.matchId})`,
        );
      }
      if (game !== undefined) {
        found = found.where(sql`(select game from matches where id = match_id)`, '=', game);
      }
      const page = found.orderBy('ended_at', order).orderBy('match_id', order).limit(limit);
      const rows = await db
        .selectFrom(page.as('page'))
        .innerJoin('matches', 'id', 'match_id')
        .selectAll('matches')
        .orderBy('ended_at', order)
        .orderBy('match_id', order)
        .execute();
      return rows.map(fromRow);
    },
  };
}
