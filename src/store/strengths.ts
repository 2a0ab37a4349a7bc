import type { Ending } from '../match/match.js';
import type { Points } from '../records/rating.js';
import { afterResult, NEWCOMER, stepOf, type Climb } from '../records/strength.js';
import type { Database } from './schema.js';

interface Moment {
  readonly at: number;
  readonly strength: number;
}

/** A member has one for each game, wherever they play it. */
export interface StrengthRecord extends Climb {
  /** Oldest first, from where they stood before the first game that it holds. */
  readonly history: readonly Moment[];
}

const MOST_HISTORY = 200;

export async function strengthRecordOf(
  db: Database,
  game: string,
  memberId: string,
): Promise<StrengthRecord | null> {
  const row = await db
    .selectFrom('strengths')
    .select(['strength', 'games', 'history'])
    .where((it) => it.and({ member_id: memberId, game }))
    .executeTakeFirst();
  return row ? { ...row, history: JSON.parse(row.history) as Moment[] } : null;
}

export async function countStrength(
  db: Database,
  game: string,
  { memberId, points }: { readonly memberId: string; readonly points: Points },
  at: number,
): Promise<Ending['strength']> {
  const who = { member_id: memberId, game };
  const outset: Moment[] = [{ at: at - 1, strength: NEWCOMER.strength }];
  // A write that may change nothing, so that the row exists and is locked before it is read.
  const row = await db
    .insertInto('strengths')
    .values({ ...who, ...NEWCOMER, history: JSON.stringify(outset) })
    .onConflict((conflict) => conflict.columns(['member_id', 'game']).doUpdateSet(who))
    .returningAll()
    .executeTakeFirstOrThrow();
  const next = afterResult(row, points);
  const history = [...(JSON.parse(row.history) as Moment[]), { at, strength: next.strength }];
  await db
    .updateTable('strengths')
    .set({ ...next, history: JSON.stringify(history.slice(-MOST_HISTORY)) })
    .where((it) => it.and(who))
    .execute();
  return { before: stepOf(row.strength), after: stepOf(next.strength) };
}
