import type { SelectQueryBuilder } from 'kysely';
import { membersOf, type Match } from '../match/match.js';
import type { MatchStorage } from '../match/storage.js';
import { creditsFor, type Scoring } from '../records/credits.js';
import { addToHistory } from './history.js';
import {
  changingColumns,
  dailySlot,
  fromRow,
  MOST_REPAIRS,
  purposeSlot,
  toRow,
} from './match-row.js';
import { countResult } from './results.js';
import type { Database, MatchRow, Tables } from './schema.js';

async function addMembers(db: Database, matchId: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await db
    .insertInto('match_members')
    .values(ids.map((id) => ({ member_id: id, match_id: matchId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function matchesWith(
  db: Database,
  memberId: string,
): SelectQueryBuilder<Tables, 'match_members' | 'matches', MatchRow> {
  return db
    .selectFrom('match_members')
    .innerJoin('matches', 'matches.id', 'match_members.match_id')
    .selectAll('matches')
    .where('member_id', '=', memberId);
}

/** Writes `next` only if nobody has saved since `previous` was loaded. */
export async function update(db: Database, previous: Match, next: Match): Promise<boolean> {
  const repairs = next.version === previous.version ? {} : { repairs_left: MOST_REPAIRS };
  const timed = next.movedAt === previous.movedAt ? {} : { timed_at: next.movedAt };
  const { numUpdatedRows } = await db
    .updateTable('matches')
    .set({ ...changingColumns(next), ...repairs, ...timed })
    .where('id', '=', previous.id)
    .where('revision', '=', previous.revision)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export function createMatchStorage(db: Database, games: readonly Scoring[]): MatchStorage {
  const all = db.selectFrom('matches').selectAll();
  const read = (row: MatchRow | undefined): Match | null => (row ? fromRow(row) : null);
  const inSlot = async (game: string, slot: string): Promise<Match | null> =>
    read(await all.where('slot', '=', slot).where('game', '=', game).executeTakeFirst());

  return {
    get: async (id) => read(await all.where('id', '=', id).executeTakeFirst()),
    live: inSlot,
    daily: (game, memberId, day) => inSlot(game, dailySlot(memberId, day)),
    liveFor: (game, memberId, purpose) => inSlot(game, purposeSlot(memberId, purpose)),

    lastFinished: async (game, channelId) =>
      read(
        await all
          .where('channel_id', '=', channelId)
          .where('game', '=', game)
          .where('finished_at', 'is not', null)
          .orderBy('finished_at', 'desc')
          .limit(1)
          .executeTakeFirst(),
      ),

    async liveWith(memberId) {
      const rows = await matchesWith(db, memberId)
        .where('ended_at', 'is', null)
        .where('deadline', 'is not', null)
        .execute();
      return rows.map(fromRow);
    },

    async unplayedBetween(memberId, otherId) {
      const others = db
        .selectFrom('match_members')
        .select('match_id')
        .where('member_id', '=', otherId);
      const rows = await matchesWith(db, memberId)
        .where('match_members.match_id', 'in', others)
        .where('matches.finished_at', 'is', null)
        .where('deadline', 'is', null)
        .execute();
      return rows.map(fromRow);
    },

    async liveInGuild(guildId) {
      const rows = await all
        .where('guild_id', '=', guildId)
        .where('finished_at', 'is', null)
        .whereRef('slot', '=', 'channel_id')
        .execute();
      return rows.map(fromRow);
    },

    insert: (match) =>
      db.transaction().execute(async (transaction) => {
        const { numInsertedOrUpdatedRows } = await transaction
          .insertInto('matches')
          .values(toRow(match))
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (numInsertedOrUpdatedRows !== 1n) return false;
        await addMembers(transaction, match.id, membersOf(match));
        return true;
      }),

    async save(previous, changed) {
      const next = { ...changed, revision: previous.revision + 1 };
      const known = membersOf(previous);
      const newcomers = membersOf(next).filter((id) => !known.includes(id));
      const justEnded = previous.ending === null ? next.ending : null;
      // Most moves are one statement, which needs no transaction around it.
      if (newcomers.length === 0 && justEnded === null) {
        return (await update(db, previous, next)) ? next : null;
      }
      return db.transaction().execute(async (transaction) => {
        if (!(await update(transaction, previous, next))) return null;
        await addMembers(transaction, next.id, newcomers);
        if (justEnded === null) return next;
        await addToHistory(transaction, next);
        // Only one save can end a match, so its result is counted exactly once.
        const ending = await countResult(transaction, next, justEnded, creditsFor(games, next));
        const counted = { ...next, ending };
        if (counted.ending !== justEnded) await update(transaction, next, counted);
        return counted;
      });
    },
  };
}
