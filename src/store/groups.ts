import { fail, ok, type Result } from '../core/result.js';
import {
  forKind,
  membersOfGroup,
  needsTending,
  type Group,
  type GroupRules,
} from '../match/groups/group.js';
import { anonymiseGroup, hear, settle } from '../match/groups/lifecycle.js';
import type { Match } from '../match/match.js';
import { groupLinkOf } from '../match/modes.js';
import type { GroupStorage } from '../match/storage.js';
import { addBoard, outdateBoard } from './boards.js';
import { keepNames } from './names.js';
import { rateEncounters, ratingsOf } from './ratings.js';
import { flag, NO_GUILD, shardKeyOf, type Database, type GroupRow } from './schema.js';

type Recorded = Omit<Group, 'id' | 'game' | 'kind' | 'version' | 'revision' | 'deadline'>;

export function groupFromRow(row: GroupRow): Group {
  const { id, game, kind, version, revision, deadline } = row;
  return { ...(JSON.parse(row.record) as Recorded), id, game, kind, version, revision, deadline };
}

/** The columns that a save rewrites. */
function changingColumns(
  group: Group,
): Omit<GroupRow, 'id' | 'game' | 'kind' | 'guild_id' | 'shard_key' | 'timed_at'> {
  const { id: _id, game: _game, kind: _kind, version, revision, deadline, ...record } = group;
  return {
    slot: group.ending === null ? group.place.channelId : null,
    record: JSON.stringify(record satisfies Recorded),
    version,
    revision,
    deadline,
    waits_for_us: flag(group.startsAt === undefined),
    season: (group.ending?.reason ?? 'finished') === 'finished' ? (group.season ?? null) : null,
    season_at: group.ending?.at ?? 0,
    needs_tending: flag(
      group.news !== undefined || group.fixtures.some((it) => needsTending(group, it)),
    ),
  };
}

async function keepMembers(db: Database, group: Group, known: readonly string[]): Promise<void> {
  const members = membersOfGroup(group);
  const added = members.filter((id) => !known.includes(id));
  const dropped = known.filter((id) => !members.includes(id));
  if (added.length > 0) {
    const rows = added.map((id) => ({ member_id: id, group_id: group.id }));
    await db.insertInto('group_members').values(rows).execute();
  }
  if (dropped.length > 0) {
    const theirs = db.deleteFrom('group_members').where('member_id', 'in', dropped);
    await theirs.where('group_id', '=', group.id).execute();
  }
}

/** Only one save can end a group, so it is rated exactly once. */
async function rateGroup(db: Database, rules: GroupRules, group: Group): Promise<Group> {
  const { id, game, place, ending } = group;
  if (ending === null || place.guildId === null || !rules.encounters) return group;
  const contest = { id, game, guildId: place.guildId, at: ending.at };
  const { changes, unrated } = await rateEncounters(db, contest, rules.encounters(group));
  const entrants = group.entrants.map((it) => ({ ...it, rated: changes.get(it.id ?? '') }));
  const named = entrants.flatMap((it) => (it.id && it.rated ? { id: it.id, name: it.name } : []));
  await keepNames(db, place, named);
  return { ...group, entrants, ending: { ...ending, hasUnrated: unrated !== null } };
}

async function withRatings(db: Database, group: Group): Promise<Group> {
  const ratings = await ratingsOf(
    db,
    group.game,
    group.place.guildId ?? NO_GUILD,
    membersOfGroup(group),
  );
  const entrants = group.entrants.map((it) => ({ ...it, rating: ratings.get(it.id ?? '') }));
  return { ...group, entrants };
}

/** Runs inside a transaction. Many save one group at once, so they queue instead of trying again. */
async function change<Problem>(
  db: Database,
  kinds: readonly GroupRules[],
  id: string,
  step: (group: Group, now: number, rules: GroupRules) => Result<Group, Problem>,
  now: number,
): Promise<Result<Group, Problem | 'over'>> {
  const update = db.updateTable('groups').where('id', '=', id);
  // A write that changes nothing, so that the row is locked before it is read.
  const lock = update.set((it) => ({ revision: it.ref('revision') }));
  const row = await lock.returningAll().executeTakeFirst();
  if (row === undefined) return fail('over');
  const before = groupFromRow(row);
  const rules = forKind(kinds, before);
  const stepped = step(before, now, rules);
  if (!stepped.ok) return stepped;

  const isStart = before.startedAt !== stepped.value.startedAt;
  const changed = isStart ? await withRatings(db, stepped.value) : stepped.value;
  const settled = { ...settle(rules, changed, now), revision: row.revision + 1 };
  const next = before.ending === null ? await rateGroup(db, rules, settled) : settled;
  const timed = next.deadline === before.deadline ? {} : { timed_at: now };
  await update.set({ ...changingColumns(next), ...timed }).execute();
  await outdateBoard(db, next);
  await keepMembers(db, next, membersOfGroup(before));
  return ok(next);
}

/** Tells a match's group, in the transaction that saves the match. False if it has no use for it. */
export async function tellGroup(
  db: Database,
  kinds: readonly GroupRules[],
  match: Match,
): Promise<boolean> {
  const link = groupLinkOf(match);
  if (link === null) return true;
  const { group: id, fixture } = link;
  const at = match.ending?.at ?? match.movedAt;
  return (await change(db, kinds, id, (it) => hear(forKind(kinds, it), it, fixture, match), at)).ok;
}

/** The sweeper of each group's own shard does what follows from it. */
export async function leaveGroups(
  db: Database,
  kinds: readonly GroupRules[],
  memberId: string,
  now: number,
): Promise<void> {
  const theirs = db.selectFrom('group_members').select('group_id');
  for (const { group_id: id } of await theirs.where('member_id', '=', memberId).execute()) {
    await db.transaction().execute(async (transaction) => {
      const erase = (group: Group): Result<Group, never> =>
        ok(anonymiseGroup(group, memberId, now));
      await change(transaction, kinds, id, erase, now);
    });
  }
}

export function createGroupStorage(db: Database, kinds: readonly GroupRules[]): GroupStorage {
  const all = db.selectFrom('groups').selectAll();
  const running = all.where('slot', 'is not', null);
  const read = async (query: typeof all): Promise<Group[]> =>
    (await query.execute()).map(groupFromRow);

  return {
    get: async (id) => (await read(all.where('id', '=', id)))[0] ?? null,
    live: (channelId) => read(running.where('slot', '=', channelId)),
    liveInGuild: (guildId) => read(running.where('guild_id', '=', guildId)),
    liveWith(memberId) {
      const theirs = db
        .selectFrom('group_members')
        .select('group_id')
        .where('member_id', '=', memberId);
      return read(running.where('id', 'in', theirs));
    },

    insert: (group) =>
      db.transaction().execute(async (transaction) => {
        const { guildId, hasBot } = group.place;
        const { numInsertedOrUpdatedRows } = await transaction
          .insertInto('groups')
          .values({
            ...changingColumns(group),
            id: group.id,
            game: group.game,
            kind: group.kind,
            guild_id: guildId,
            shard_key: guildId === null || !hasBot ? 0 : shardKeyOf(guildId),
            timed_at: group.createdAt,
          })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (numInsertedOrUpdatedRows !== 1n) return false;
        await keepMembers(transaction, group, []);
        await addBoard(transaction, 'group_id', group);
        return true;
      }),

    change: <Saved extends Group, Problem>(
      id: string,
      step: (group: Saved, now: number, rules: GroupRules) => Result<Saved, Problem>,
      now: number,
    ) =>
      db
        .transaction()
        .execute((transaction) =>
          change(transaction, kinds, id, (it, ...rest) => step(it as Saved, ...rest), now),
        ) as Promise<Result<Saved, Problem | 'over'>>,
  };
}
