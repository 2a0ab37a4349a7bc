import { precompile } from './precompile.js';
import { flag, type Database } from './schema.js';

/** A member's own choices, the same in every server. */
export interface Preferences {
  readonly turnPings: boolean;
  /** Turn pings in slow games, which are on unless refused. */
  readonly slowPings: boolean;
  readonly textBoards: boolean;
}

export interface PreferenceStorage {
  get(memberId: string): Promise<Preferences>;
  /** In the order of `memberIds`. */
  getAll(memberIds: readonly string[]): Promise<Preferences[]>;
  change(memberId: string, name: keyof Preferences, value: boolean): Promise<Preferences>;
  /** What they last chose in each of the door's menus. */
  choices(memberId: string): Promise<ReadonlyMap<string, string>>;
  choose(memberId: string, name: string, value: string): Promise<void>;
}

const DEFAULTS: Preferences = { turnPings: false, slowPings: true, textBoards: false };
const COLUMNS = {
  turnPings: 'turn_pings',
  slowPings: 'slow_pings',
  textBoards: 'text_boards',
} as const;

const select = precompile((db, ids: Readonly<Record<number, string>>) =>
  db.selectFrom('preferences').selectAll().where('member_id', 'in', Object.values(ids)),
);

export function createPreferenceStorage(db: Database): PreferenceStorage {
  async function getAll(memberIds: readonly string[]): Promise<Preferences[]> {
    if (memberIds.length === 0) return [];
    const { rows } = await select(db, [...new Set(memberIds)]);
    return memberIds.map((id) => {
      const row = rows.find(({ member_id }) => member_id === id);
      return row
        ? {
            turnPings: row.turn_pings === 1,
            slowPings: row.slow_pings === 1,
            textBoards: row.text_boards === 1,
          }
        : DEFAULTS;
    });
  }

  const get = async (memberId: string): Promise<Preferences> =>
    (await getAll([memberId]))[0] ?? DEFAULTS;

  return {
    get,
    getAll,
    async change(memberId, name, value) {
      const change = { [COLUMNS[name]]: flag(value) };
      await db
        .insertInto('preferences')
        .values({ member_id: memberId, turn_pings: 0, slow_pings: 1, text_boards: 0, ...change })
        .onConflict((conflict) => conflict.column('member_id').doUpdateSet(change))
        .execute();
      return get(memberId);
    },

    async choices(memberId) {
      const theirs = db.selectFrom('choices').selectAll().where('member_id', '=', memberId);
      return new Map((await theirs.execute()).map(({ name, value }) => [name, value]));
    },
    async choose(memberId, name, value) {
      await db
        .insertInto('choices')
        .values({ member_id: memberId, name, value })
        .onConflict((conflict) => conflict.columns(['member_id', 'name']).doUpdateSet({ value }))
        .execute();
    },
  };
}
