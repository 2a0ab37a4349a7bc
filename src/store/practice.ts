// Puzzle ratings and progress in lessons. A member has one of each for a game, wherever they play.

import { loserOf, type Ending, type Match } from '../match/match.js';
import type { CreditOf } from '../records/credits.js';
import { estimated, type Graded } from '../records/puzzles.js';
import { rate, UNRATED } from '../records/rating.js';
import { fromRow } from './match-row.js';
import type { Database, PuzzleRatingRow } from './schema.js';

const NEWCOMER_GAMES = 10;

export interface PracticeStorage {
  puzzleRating(game: string, memberId: string): Promise<PuzzleRatingRow | null>;
  /** Those that the member has not had. Once none is left, all of them count as new again. */
  unseen<Puzzle extends Graded>(
    game: string,
    memberId: string,
    puzzles: readonly Puzzle[],
  ): Promise<readonly Puzzle[]>;
  /** The same puzzles, at the difficulties that members' tries have brought them to. */
  regraded<Puzzle extends Graded>(game: string, puzzles: readonly Puzzle[]): Promise<Puzzle[]>;
  /** How many steps of each lesson are done. */
  progress(game: string, memberId: string): Promise<ReadonlyMap<string, number>>;
}

export function createPracticeStorage(db: Database): PracticeStorage {
  return {
    puzzleRating: async (game, memberId) =>
      (await db
        .selectFrom('puzzle_ratings')
        .selectAll()
        .where((row) => row.and({ member_id: memberId, game }))
        .executeTakeFirst()) ?? null,

    async unseen(game, memberId, puzzles) {
      const who = { member_id: memberId, game };
      const rows = await db
        .selectFrom('puzzles_seen')
        .select('puzzle')
        .where((row) => row.and(who))
        .execute();
      const seen = new Set(rows.map(({ puzzle }) => puzzle));
      const left = puzzles.filter(({ id }) => !seen.has(id));
      if (left.length > 0) return left;
      await db
        .deleteFrom('puzzles_seen')
        .where((row) => row.and(who))
        .execute();
      return puzzles;
    },

    async regraded(game, puzzles) {
      const ids = puzzles.map(({ id }) => id);
      const rows = await db
        .selectFrom('puzzle_difficulties')
        .select(['puzzle', 'rating'])
        .where('game', '=', game)
        .where('puzzle', 'in', ids)
        .execute();
      return puzzles.map((it) => ({
        ...it,
        difficulty: rows.find(({ puzzle }) => puzzle === it.id)?.rating ?? it.difficulty,
      }));
    },

    async progress(game, memberId) {
      const rows = await db
        .selectFrom('lesson_progress')
        .select(['lesson', 'steps'])
        .where((row) => row.and({ member_id: memberId, game }))
        .execute();
      return new Map(rows.map(({ lesson, steps }) => [lesson, steps]));
    },
  };
}

/** A try is a game between the member and the puzzle, and rates both. */
export async function countPuzzle(
  db: Database,
  game: string,
  { memberId, puzzle, solved }: CreditOf<'puzzle'>,
): Promise<Ending['puzzleRating']> {
  const who = { member_id: memberId, game };
  const which = { game, puzzle: puzzle.id };
  await db
    .insertInto('puzzles_seen')
    .values({ ...who, ...which })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (solved === null) return undefined;

  // Writes that may change nothing, so that the rows exist and are locked before they are read.
  const member = await db
    .insertInto('puzzle_ratings')
    .values({ ...who, ...UNRATED, solved: 0, missed: 0 })
    .onConflict((conflict) => conflict.columns(['member_id', 'game']).doUpdateSet(who))
    .returningAll()
    .executeTakeFirstOrThrow();
  const difficulty = await db
    .insertInto('puzzle_difficulties')
    .values({ ...which, ...estimated(puzzle.difficulty) })
    .onConflict((conflict) => conflict.columns(['game', 'puzzle']).doUpdateSet(which))
    .returningAll()
    .executeTakeFirstOrThrow();

  const after = rate(member, [{ opponent: difficulty, points: solved ? 1 : 0 }]);
  const tally = solved ? 'solved' : 'missed';
  await db
    .updateTable('puzzle_ratings')
    .set({ ...after, [tally]: member[tally] + 1 })
    .where((row) => row.and(who))
    .execute();
  await db
    .updateTable('puzzle_difficulties')
    .set(rate(difficulty, [{ opponent: member, points: solved ? 0 : 1 }]))
    .where((row) => row.and(which))
    .execute();
  return { before: member.rating, after: after.rating };
}

export async function countLesson(
  db: Database,
  game: string,
  { memberId, lesson, steps }: CreditOf<'lesson'>,
): Promise<void> {
  await db
    .insertInto('lesson_progress')
    .values({ member_id: memberId, game, lesson, steps })
    .onConflict((conflict) =>
      conflict
        .columns(['member_id', 'game', 'lesson'])
        .doUpdateSet({ steps })
        .where('lesson_progress.steps', '<', steps),
    )
    .execute();
}

/** Whether this is the member's first loss, among few games, with no lesson behind them. */
export async function isFirstLoss(db: Database, match: Match, memberId: string): Promise<boolean> {
  const rows = await db
    .selectFrom('match_members')
    .innerJoin('matches', 'id', 'match_id')
    .selectAll('matches')
    .where((row) => row.and({ member_id: memberId, game: match.game }))
    .where('ended_at', 'is not', null)
    .where('erase_at', 'is', null)
    .where('id', '!=', match.id)
    .limit(NEWCOMER_GAMES)
    .execute();
  const hasLost = rows.some((row) => loserOf(fromRow(row)) === memberId);
  if (hasLost || rows.length === NEWCOMER_GAMES) return false;
  return (await createPracticeStorage(db).progress(match.game, memberId)).size === 0;
}
