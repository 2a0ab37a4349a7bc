import type { SelectQueryBuilder } from 'kysely';
import type { GroupRules } from '../match/groups/group.js';
import { groupToTell, isChallenge, membersOf, type Match } from '../match/match.js';
import type { MatchStorage } from '../match/storage.js';
import { creditsFor, type Scoring } from '../records/credits.js';
import { addBoard, outdateBoard } from './boards.js';
import { tellGroup } from './groups.js';
import { addToHistory } from './history.js';
import { changedColumns, fromRow, toRow } from './match-row.js';
import { precompile } from './precompile.js';
import { countResult } from './results.js';
import type { Database, MatchRow, Tables } from './schema.js';
import { use, usedBy } from './uses.js';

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

type Change = Partial<MatchRow> & Readonly<{ id: string; loadedRevision: number }>;

const updating = precompile((db, { id, loadedRevision, ...columns }: Change) =>
  db
    .updateTable('matches')
    .set(columns)
    .where('id', '=', id)
    .where('revision', '=', loadedRevision),
);

const finding = precompile((db, key: Partial<Pick<MatchRow, 'id' | 'slot' | 'game'>>) =>
  db
    .selectFrom('matches')
    .selectAll()
    .where((row) => row.and(key)),
);

/** In a transaction, writes `next` only if nobody has saved since `previous` was loaded. */
export async function update(db: Database, previous: Match, next: Match): Promise<boolean> {
  const key = { id: previous.id, loadedRevision: previous.revision };
  const { numAffectedRows } = await updating(db, { ...key, ...changedColumns(previous, next) });
  if (numAffectedRows !== 1n) return false;
  if (next.version !== previous.version) await outdateBoard(db, next);
  return true;
}

export function createMatchStorage(
  db: Database,
  games: readonly Scoring[],
  kinds: readonly GroupRules[],
): MatchStorage {
  const all = db.selectFrom('matches').selectAll();
  const read = (row: MatchRow | undefined): Match | null => (row ? fromRow(row) : null);

  return {
    get: async (id) => read((await finding(db, { id })).rows[0]),
    inSlot: async (game, slot) => read((await finding(db, { slot, game })).rows[0]),
    usedBy: (...where) => usedBy(db, ...where),
    use: (...what) => use(db, ...what),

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

    async exercisesEnded(game, memberId, since) {
      const rows = await matchesWith(db, memberId)
        .where('ended_at', '>', since)
        .where('game', '=', game)
        .where('erase_at', 'is not', null)
        .orderBy('ended_at', 'desc')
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
        .where('ended_at', 'is', null)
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
        if (!(await tellGroup(transaction, kinds, match))) {
          await transaction.deleteFrom('matches').where('id', '=', match.id).execute();
          return false;
        }
        await addMembers(transaction, match.id, membersOf(match));
        await addBoard(transaction, 'match_id', match);
        for (const id of membersOf(match)) {
          if (isChallenge(match) && id !== match.hostId) continue;
          await use(transaction, match, id, match.place.channelId, match.movedAt);
        }
        return true;
      }),

    save(previous, changed) {
      const next = { ...changed, revision: previous.revision + 1 };
      const known = new Set(membersOf(previous));
      const newcomers = membersOf(next).filter((id) => !known.has(id));
      const justEnded = previous.ending === null ? next.ending : null;
      return db.transaction().execute(async (transaction) => {
        if (!(await update(transaction, previous, next))) return null;
        await addMembers(transaction, next.id, newcomers);
        if (groupToTell(previous, next) !== null) await tellGroup(transaction, kinds, next);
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
