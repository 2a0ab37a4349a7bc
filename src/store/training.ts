// What a member's reviewed games leave behind: a summary of each, and mistakes to repeat.

import type { CreditOf } from '../records/credits.js';
import type { Database, MistakeRow } from './schema.js';

/** For each member and game. The oldest make room. */
const KEPT = { reviews: 50, mistakes: 100 };

export interface Reviewed {
  readonly game: string;
  readonly memberId: string;
  readonly matchId: string;
  readonly playedAt: number;
  /** Both are in the game's own terms. */
  readonly summary: object;
  readonly mistakes: readonly string[];
}

export interface TrainingStorage {
  /** A game counts once, so that a second review brings back nothing that was learnt. */
  note(reviewed: Reviewed, now: number): Promise<void>;
  /** In the order of play. */
  summaries<Summary>(game: string, memberId: string): Promise<Summary[]>;
  /** All of them, the first to fall due first. */
  mistakes(game: string, memberId: string): Promise<MistakeRow[]>;
}

async function note(db: Database, reviewed: Reviewed, now: number): Promise<void> {
  const { game, memberId, matchId, playedAt, summary, mistakes } = reviewed;
  const who = { member_id: memberId, game };
  const added = await db
    .insertInto('reviews')
    .values({ ...who, match_id: matchId, played_at: playedAt, summary: JSON.stringify(summary) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('match_id')
    .executeTakeFirst();
  if (added === undefined) return;
  const fresh = { noted_at: now, streak: 0, due_at: now };
  for (const task of mistakes) {
    await db
      .insertInto('mistakes')
      .values({ ...who, task, ...fresh })
      .onConflict((conflict) => conflict.columns(['member_id', 'game', 'task']).doUpdateSet(fresh))
      .execute();
  }

  for (const [table, key, age] of [
    ['reviews', 'match_id', 'played_at'],
    ['mistakes', 'task', 'noted_at'],
  ] as const) {
    const own = db.selectFrom(table).where((row) => row.and(who));
    await db
      .deleteFrom(table)
      .where((row) => row.and(who))
      .where(key, 'not in', own.select(key).orderBy(age, 'desc').limit(KEPT[table]))
      .execute();
  }
}

export function createTrainingStorage(db: Database): TrainingStorage {
  return {
    note: (reviewed, now) => db.transaction().execute((it) => note(it, reviewed, now)),

    async summaries<Summary>(game: string, memberId: string) {
      const rows = await db
        .selectFrom('reviews')
        .select('summary')
        .where((row) => row.and({ member_id: memberId, game }))
        .orderBy('played_at')
        .execute();
      return rows.map(({ summary }) => JSON.parse(summary) as Summary);
    },

    mistakes: (game, memberId) =>
      db
        .selectFrom('mistakes')
        .selectAll()
        .where((row) => row.and({ member_id: memberId, game }))
        .orderBy('due_at')
        .orderBy('task')
        .execute(),
  };
}

export async function countMistake(
  db: Database,
  game: string,
  { memberId, task, next }: CreditOf<'mistake'>,
): Promise<void> {
  const which = { member_id: memberId, game, task };
  await (
    next === null
      ? db.deleteFrom('mistakes').where((row) => row.and(which))
      : db
          .updateTable('mistakes')
          .set({ streak: next.streak, due_at: next.dueAt })
          .where((row) => row.and(which))
  ).execute();
}
