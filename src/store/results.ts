import type { Ending, Match } from '../match/match.js';
import { namedIn } from '../match/names.js';
import type { Credit, CreditOf } from '../records/credits.js';
import { streakOf } from '../records/days.js';
import { dayResultsOf } from './dailies.js';
import { keepNames } from './names.js';
import { countLesson, countPuzzle, isFirstLoss } from './practice.js';
import { columnFor, NO_GAMES, rateEncounters } from './ratings.js';
import { flag, NO_GUILD, type Database, type Who } from './schema.js';
import { countSolve } from './solves.js';
import { countStrength } from './strengths.js';
import { countMistake } from './training.js';
import { countWeekPuzzle } from './weeks.js';

/** These are in no server's lists, so they need no name. */
const UNLISTED: readonly Credit['kind'][] = ['puzzle', 'lesson', 'mistake', 'loss'];
const WHO = ['member_id', 'guild_id', 'game'] as const;

const whoIn = ({ place, game }: Match, memberId: string): Who => ({
  member_id: memberId,
  guild_id: place.guildId ?? NO_GUILD,
  game,
});

async function countDuel(
  db: Database,
  { id, game, place }: Match,
  duel: CreditOf<'duel'>,
  at: number,
): Promise<Pick<Ending, 'ratings' | 'unrated'>> {
  const contest = { id, game, guildId: place.guildId ?? NO_GUILD, at };
  const { changes, unrated } = await rateEncounters(db, contest, [duel]);
  return unrated ? { unrated } : { ratings: duel.memberIds.map((it) => changes.get(it) ?? null) };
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
        if (credit.solved) await countWeekPuzzle(db, match, ending.at);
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
  if (credits.some(({ kind }) => !UNLISTED.includes(kind)))
    await keepNames(db, match.place, namedIn(match));
  return counted;
}
