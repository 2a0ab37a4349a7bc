import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, SqliteAdapter } from 'kysely';
import { anonymise } from '../match/anonymise.js';
import { membersOf, type Match } from '../match/match.js';
import { dailyDayOf } from '../match/modes.js';
import { dayOf } from '../records/days.js';
import { boardOf, type BoardRow } from './boards.js';
import { markAttempt } from './dailies.js';
import { addToHistory } from './history.js';
import { fromRow } from './match-row.js';
import { matchesWith, update } from './matches.js';
import type { Database } from './schema.js';

/** A match that could not go on without the member. Its row may be gone, so its board's is given. */
export interface CutShort {
  readonly match: Match;
  readonly board: BoardRow;
}

const BATCH = 100;

const MEMBER_TABLES = [
  'preferences',
  'choices',
  'uses',
  'member_names',
  'ratings',
  'rating_history',
  'early_results',
  'level_records',
  'strengths',
  'solve_records',
  'solves',
  'daily_results',
  'puzzle_ratings',
  'puzzle_weeks',
  'puzzles_seen',
  'lesson_progress',
  'reviews',
  'mistakes',
] as const;

/** The match without the member, or null if someone else saved it first. */
async function leave(
  db: Database,
  match: Match,
  memberId: string,
  now: number,
): Promise<Match | null> {
  const next = { ...anonymise(match, memberId, now), revision: match.revision + 1 };
  if (!(await update(db, match, next))) return null;
  if (next.ending !== null && membersOf(next).length === 0) {
    await db.deleteFrom('matches').where('id', '=', match.id).execute();
  } else {
    await db
      .deleteFrom('match_members')
      .where((row) => row.and({ member_id: memberId, match_id: match.id }))
      .execute();
    if (match.ending === null) await addToHistory(db, next);
  }
  return next;
}

/** SQLite's log keeps old copies of pages until it is emptied. */
export async function dropOldPages(db: Database): Promise<void> {
  if (db.getExecutor().adapter instanceof SqliteAdapter) {
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
  }
}

/** Works in batches, so that a long history never stalls other players. Safe to repeat. */
export async function forgetMember(
  db: Database,
  memberId: string,
  now: number,
  markKey: string,
): Promise<CutShort[]> {
  const cutShort: CutShort[] = [];
  const day = dayOf(now);
  const theirs = matchesWith(db, memberId).limit(BATCH);

  // A match that someone saved in the meantime turns up again in the next batch.
  for (let rows = await theirs.execute(); rows.length > 0; rows = await theirs.execute()) {
    await db.transaction().execute(async (transaction) => {
      for (const row of rows) {
        const match = fromRow(row);
        if (dailyDayOf(match) === day)
          await markAttempt(transaction, markKey, { memberId, game: match.game, day });
        const board = match.ending === null ? await boardOf(transaction, match.id) : null;
        const left = await leave(transaction, match, memberId, now);
        if (board && left?.ending) cutShort.push({ match: left, board });
      }
    });
    await nextTurn();
  }

  // Last, so that a game which ended just now cannot leave a record behind.
  await db.transaction().execute(async (transaction) => {
    for (const table of MEMBER_TABLES) {
      await transaction.deleteFrom(table).where('member_id', '=', memberId).execute();
    }
    await transaction.deleteFrom('early_results').where('other_id', '=', memberId).execute();
  });
  await dropOldPages(db);
  return cutShort;
}
