// A season has no row: it is read from its events, so it follows their corrections and erasures.

import { forKind, type Group, type GroupRules } from '../match/groups/group.js';
import { seasonKey, seasonTable, type Finisher, type SeasonRow } from '../records/season.js';
import { groupFromRow } from './groups.js';
import type { Whose } from './records.js';
import type { Database } from './schema.js';

export interface Season {
  readonly name: string;
  /** Of its first event. Null once that member is forgotten. */
  readonly hostId: string | null;
  /** Oldest first, with those that are yet to finish. */
  readonly events: readonly Group[];
  readonly table: readonly SeasonRow[];
}

export interface SeasonStorage {
  /** The current one first. */
  names(game: string, guildId: string): Promise<string[]>;
  /** In any letter case. */
  named(game: string, guildId: string, name: string): Promise<Season | null>;
  /** The one in which an event last finished. Its table is empty only if none has. */
  current(game: string, guildId: string): Promise<Season | null>;
  /** The events in which the member came first, in a season or not. Oldest first. */
  wonBy(whose: Whose): Promise<Group[]>;
}

const heldAt = ({ ending }: Group): number => ending?.at ?? Number.MAX_SAFE_INTEGER;

export function createSeasonStorage(db: Database, kinds: readonly GroupRules[]): SeasonStorage {
  const groups = db.selectFrom('groups');
  const groupsIn = (game: string, guild_id: string): typeof groups =>
    groups.where((row) => row.and({ guild_id, game }));
  const read = async (query: typeof groups): Promise<Group[]> =>
    (await query.selectAll().execute()).map(groupFromRow).sort((a, b) => heldAt(a) - heldAt(b));

  function finishersOf(group: Group): Finisher[] {
    if (group.ending?.reason !== 'finished') return [];
    return (forKind(kinds, group).places?.(group) ?? []).flatMap(({ entrant, place }) => {
      const { id = null, name } = group.entrants[entrant] ?? {};
      return id === null ? [] : { member: { id, name }, place };
    });
  }

  async function names(game: string, guildId: string): Promise<string[]> {
    const rows = await groupsIn(game, guildId)
      .select('season')
      .where('season', 'is not', null)
      .groupBy('season')
      .orderBy((row) => row.fn.max('season_at'), 'desc')
      .execute();
    return rows.flatMap(({ season }) => season ?? []);
  }

  async function load(game: string, guildId: string, name?: string): Promise<Season | null> {
    if (name === undefined) return null;
    const events = await read(groupsIn(game, guildId).where('season', '=', name));
    const [first] = events.toSorted((a, b) => a.createdAt - b.createdAt);
    if (first === undefined) return null;
    const hostId = first.hasNewHost ? null : first.hostId;
    return { name, hostId, events, table: seasonTable(events.map(finishersOf)) };
  }

  return {
    names,
    async named(game, guildId, name) {
      const all = await names(game, guildId);
      return load(
        game,
        guildId,
        all.find((it) => seasonKey(it) === seasonKey(name)),
      );
    },
    current: async (game, guildId) => load(game, guildId, (await names(game, guildId))[0]),

    async wonBy({ game, guildId, memberId }) {
      if (guildId === null) return [];
      const theirs = db
        .selectFrom('group_members')
        .select('group_id')
        .where('member_id', '=', memberId);
      const placed = kinds.filter((it) => 'places' in it).map(({ kind }) => kind);
      const events = await read(
        groupsIn(game, guildId).where('id', 'in', theirs).where('kind', 'in', placed),
      );
      return events.filter((event) =>
        finishersOf(event).some(({ member, place }) => member.id === memberId && place === 1),
      );
    },
  };
}
