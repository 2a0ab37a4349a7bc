// Records of games that are a task to solve, in the fewest moves.

import { sql } from 'kysely';
import type { Match } from '../match/match.js';
import type { CreditOf } from '../records/credits.js';
import { fromRow } from './match-row.js';
import { withMembers, type Named } from './names.js';
import { withRanks, type Listing, type Page, type Ranked } from './ranking.js';
import { flag, type Database, type SolveRecordRow, type Who } from './schema.js';

export type SolveRecord = Omit<SolveRecordRow, 'spread'> & { readonly spread: readonly number[] };

/** How tasks solved alone make a score: their average moves, drawn towards par. */
export interface Par {
  readonly moves: number;
  /** Everyone starts with this many games at par. */
  readonly games: number;
  /** The moves that a failure counts as. */
  readonly failure: number;
}

export interface Solver extends Pick<SolveRecordRow, 'member_id' | 'played' | 'solved' | 'moves'> {
  /** In hundredths of a move. */
  readonly score: number;
}

const NO_SOLVES = {
  played: 0,
  solved: 0,
  moves: 0,
  streak: 0,
  best_streak: 0,
  spread: '[]',
  shared_played: 0,
  shared_solved: 0,
};

function afterOwn(row: SolveRecordRow, moves: number | null): Partial<SolveRecordRow> {
  if (moves === null) return { played: row.played + 1, streak: 0 };
  const counts = JSON.parse(row.spread) as number[];
  const spread = Array.from(
    { length: Math.max(counts.length, moves) },
    (_, place) => (counts[place] ?? 0) + Number(place + 1 === moves),
  );
  return {
    played: row.played + 1,
    solved: row.solved + 1,
    moves: row.moves + moves,
    streak: row.streak + 1,
    best_streak: Math.max(row.best_streak, row.streak + 1),
    spread: JSON.stringify(spread),
  };
}

export async function countSolve(
  db: Database,
  who: Who,
  game: { readonly match_id: string; readonly ended_at: number },
  { moves, isShared }: CreditOf<'solve'>,
): Promise<void> {
  // A write that may change nothing, so that the row exists and is locked before it is read.
  const row = await db
    .insertInto('solve_records')
    .values({ ...who, ...NO_SOLVES })
    .onConflict((conflict) => conflict.columns(['member_id', 'guild_id', 'game']).doUpdateSet(who))
    .returningAll()
    .executeTakeFirstOrThrow();
  const solved = flag(moves !== null);
  const change = isShared
    ? { shared_played: row.shared_played + 1, shared_solved: row.shared_solved + solved }
    : afterOwn(row, moves);
  await db
    .updateTable('solve_records')
    .set(change)
    .where((it) => it.and(who))
    .execute();
  if (isShared) return;
  await db
    .insertInto('solves')
    .values({ ...who, ...game, solved, moves: moves ?? 0 })
    .execute();
}

export async function solveRecordOf(db: Database, who: Who): Promise<SolveRecord | null> {
  const row = await db
    .selectFrom('solve_records')
    .selectAll()
    .where((it) => it.and(who))
    .executeTakeFirst();
  return row ? { ...row, spread: JSON.parse(row.spread) as number[] } : null;
}

export async function lastSolves(db: Database, who: Who, limit: number): Promise<Match[]> {
  const last = db
    .selectFrom('solves')
    .select('match_id')
    .where((row) => row.and(who))
    .orderBy('ended_at', 'desc')
    .limit(limit);
  return (await db.selectFrom('matches').selectAll().where('id', 'in', last).execute()).map(
    fromRow,
  );
}

export async function topSolvers(
  db: Database,
  { game, guildId, since, offset, limit }: Listing,
  par: Par,
): Promise<Page<Named<Ranked<Solver>>>> {
  const here = sql`guild_id = ${guildId} and game = ${game}`;
  const totals =
    since === null
      ? sql`select member_id, played, solved, moves from solve_records where ${here} and played > 0`
      : sql`select member_id, count(*) as played, sum(solved) as solved, sum(moves) as moves
          from solves where ${here} and ended_at >= ${since} group by member_id`;
  // In whole numbers, which both databases round alike.
  const moves = sql`moves + (played - solved) * ${sql.lit(par.failure)} + ${sql.lit(par.games * par.moves)}`;
  const games = sql`(played + ${sql.lit(par.games)})`;
  const scored = sql<Solver>`(select *, (200 * (${moves}) + ${games}) / (2 * ${games}) as score
    from (${totals}) as totals)`;
  const all = db.selectFrom(scored.as('scored'));
  const countOf = async (rows: typeof all): Promise<number> =>
    (await rows.select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;

  const page = all.selectAll().orderBy('score').orderBy('member_id').limit(limit).offset(offset);
  const rows = await withRanks(
    await page.execute(),
    offset,
    ({ score }) => score,
    async ({ score }) => (await countOf(all.where('score', '<', score))) + 1,
  );
  return { rows: await withMembers(db, guildId, rows), total: await countOf(all) };
}
