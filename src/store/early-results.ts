import { EARLY_RESULT_KEPT_FOR } from '../records/feeding.js';
import type { Database, Who } from './schema.js';

/** Notes an early result between two members, and gives the time of their one before. */
export async function noteEarlyResult(
  db: Database,
  who: Who,
  otherId: string,
  at: number,
): Promise<number | null> {
  const pair =
    who.member_id < otherId
      ? { ...who, other_id: otherId }
      : { ...who, member_id: otherId, other_id: who.member_id };
  const previous = await db
    .deleteFrom('early_results')
    .where((row) => row.and(pair))
    .returning('ended_at')
    .executeTakeFirst();
  await db
    .insertInto('early_results')
    .values({ ...pair, ended_at: at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return previous?.ended_at ?? null;
}

export async function eraseOldEarlyResults(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('early_results')
    .where('ended_at', '<=', now - EARLY_RESULT_KEPT_FOR)
    .execute();
}
