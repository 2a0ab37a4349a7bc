import type { Ending, Match } from '../match/match.js';
import type { Credit, CreditOf } from '../records/credits.js';
import { streakOf } from '../records/days.js';
import { feedingRiskOf } from '../records/feeding.js';
import { afterIdling, rate, UNRATED, type Points, type Rating } from '../records/rating.js';
import { dayResultsOf } from './dailies.js';
import { noteEarlyResult } from './early-results.js';
import { keepNames } from './names.js';
import { countLesson, countPuzzle, isFirstLoss } from './practice.js';
import { flag, NO_GUILD, type Database, type RatingRow, type Tally, type Who } from './schema.js';
import { countSolve } from './solves.js';
import { countStrength } from './strengths.js';
import { countMistake } from './training.js';

const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };
/** These are in no server's lists, so they need no name. */
const UNLISTED: readonly Credit['kind'][] = ['puzzle', 'lesson', 'mistake', 'loss'];
const WHO = ['member_id', 'guild_id', 'game'] as const;

const whoIn = ({ place, game }: Match, memberId: string): Who => ({
  member_id: memberId,
  guild_id: place.guildId ?? NO_GUILD,
  game,
});

const columnFor = (points: Points): keyof Tally =>
  points === 1 ? 'wins' : points === 0 ? 'losses' : 'draws';

/** A write that changes nothing, so that the row exists and is locked before it is read. */
function lockRating(db: Database, who: Who, at: number): Promise<RatingRow> {
  return db
    .insertInto('ratings')
    .values({ ...who, ...NO_GAMES, ...UNRATED, rated_at: at })
    .onConflict((conflict) => conflict.columns(WHO).doUpdateSet(who))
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

async function countDuel(
  db: Database,
  match: Match,
  { memberIds: [black, white], points, isEarly }: CreditOf<'duel'>,
  at: number,
): Promise<Pick<Ending, 'ratings' | 'unrated'>> {
  // Always locking in one order keeps two games between the same members from deadlocking.
  const low = await lockRating(db, whoIn(match, black < white ? black : white), at);
  const high = await lockRating(db, whoIn(match, black < white ? white : black), at);
  const [first, second] = black < white ? [low, high] : [high, low];
  const current = (row: RatingRow): Rating => afterIdling(row, at - row.rated_at);

  if (isEarly) {
    const losers = [...(points < 1 ? [first] : []), ...(points > 0 ? [second] : [])].map(current);
    const previousAt = await noteEarlyResult(db, whoIn(match, black), white, at);
    const unrated = feedingRiskOf({ at, losers, previousAt });
    if (unrated !== null) {
      for (const id of [black, white]) await dropIfUnplayed(db, whoIn(match, id));
      return { unrated };
    }
  }

  async function apply(row: RatingRow, other: RatingRow, earned: Points): Promise<number> {
    const next = rate(current(row), [{ opponent: current(other), points: earned }]);
    const who = whoIn(match, row.member_id);
    await db
      .updateTable('ratings')
      .set({ ...next, rated_at: at, [columnFor(earned)]: row[columnFor(earned)] + 1 })
      .where((it) => it.and(who))
      .execute();
    const ordinal = row.wins + row.draws + row.losses + 1;
    await db
      .insertInto('rating_history')
      .values({ ...who, match_id: match.id, ordinal, rating: next.rating, rated_at: at })
      .execute();
    return next.rating;
  }

  const ratings = [
    { before: first.rating, after: await apply(first, second, points) },
    { before: second.rating, after: await apply(second, first, (1 - points) as Points) },
  ];
  return { ratings };
}

async function countLevel(db: Database, match: Match, credit: CreditOf<'level'>): Promise<void> {
  const column = columnFor(credit.points);
  await db
    .insertInto('level_records')
    .values({ ...whoIn(match, credit.memberId), level: credit.level, ...NO_GAMES, [column]: 1 })
    .onConflict((conflict) =>
      conflict
        .columns([...WHO, 'level'])
        .doUpdateSet((row) => ({ [column]: row(`level_records.${column}`, '+', 1) })),
    )
    .execute();
}

async function countDaily(db: Database, match: Match, credit: CreditOf<'daily'>): Promise<number> {
  const { memberId, day, solved } = credit;
  await db
    .insertInto('daily_results')
    .values({ ...whoIn(match, memberId), day, solved: flag(solved), moves: match.moves.length })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return streakOf(await dayResultsOf(db, match.game, memberId), day).current;
}

/** Adds a match to the records, in the transaction that ends it. Gives the ending to keep. */
export async function countResult(
  db: Database,
  match: Match,
  ending: Ending,
  credits: readonly Credit[],
): Promise<Ending> {
  let counted = ending;
  for (const credit of credits) {
    switch (credit.kind) {
      case 'duel':
        counted = { ...counted, ...(await countDuel(db, match, credit, ending.at)) };
        break;
      case 'daily':
        counted = { ...counted, streak: await countDaily(db, match, credit) };
        break;
      case 'strength':
        counted = { ...counted, strength: await countStrength(db, match.game, credit, ending.at) };
        break;
      case 'puzzle':
        counted = { ...counted, puzzleRating: await countPuzzle(db, match.game, credit) };
        break;
      case 'lesson':
        await countLesson(db, match.game, credit);
        break;
      case 'mistake':
        await countMistake(db, match.game, credit);
        break;
      case 'loss':
        if (await isFirstLoss(db, match, credit.memberId))
          counted = { ...counted, isFirstLoss: true };
        break;
      case 'level':
        await countLevel(db, match, credit);
        break;
      case 'solve':
        await countSolve(
          db,
          whoIn(match, credit.memberId),
          { match_id: match.id, ended_at: ending.at },
          credit,
        );
    }
  }
  if (credits.some(({ kind }) => !UNLISTED.includes(kind))) await keepNames(db, match);
  return counted;
}
