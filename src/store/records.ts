import { withMembers, type Named } from './names.js';
import {
  NO_GUILD,
  type CodeRecordRow,
  type Database,
  type RatingRow,
  type Tally,
} from './schema.js';
import { strengthRecordOf, type StrengthRecord } from './strengths.js';

export type RatingRecord = Omit<RatingRow, 'guild_id'>;
export type CodeRecord = Omit<CodeRecordRow, 'guild_id'>;

/** Equal records share a rank, and the next one skips the places that they fill. */
export type Ranked<Row> = Row & { readonly rank: number };

/** All that one server knows of one member's play at one game. */
export interface MemberRecords {
  readonly rating: Ranked<RatingRecord> | null;
  /** Oldest first. */
  readonly history: readonly { readonly at: number; readonly rating: number }[];
  readonly levels: readonly (Tally & { readonly level: string })[];
  /** The same in every server. */
  readonly strength: StrengthRecord | null;
  readonly codes: CodeRecord | null;
  readonly spread: readonly number[];
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

export interface Slice {
  readonly offset: number;
  readonly limit: number;
}

export interface RecordStorage {
  strengthOf(game: string, memberId: string): Promise<StrengthRecord | null>;
  /** A null server is the member's DMs. */
  of(game: string, guildId: string | null, memberId: string): Promise<MemberRecords>;
  topRatings(
    game: string,
    guildId: string,
    slice: Slice,
  ): Promise<Page<Named<Ranked<RatingRecord>>>>;
  /** Most codes cracked first, then fewest guesses. */
  topBreakers(
    game: string,
    guildId: string,
    slice: Slice,
  ): Promise<Page<Named<Ranked<CodeRecord>>>>;
}

/** More than a graph has room for. */
const MOST_HISTORY = 500;

/** Ratings are equal when they are shown as equal. This is the least that is shown as higher. */
const nextShown = (rating: number): number => Math.round(rating) + 0.5;

/** Ranks a page, whose first rows may tie with some on earlier pages. */
async function withRanks<Row>(
  rows: readonly Row[],
  offset: number,
  isTied: (a: Row, b: Row) => boolean,
  tiedAbove: (first: Row) => { executeTakeFirstOrThrow(): Promise<{ count: number }> },
): Promise<Ranked<Row>[]> {
  if (rows[0] === undefined) return [];
  const { count } = await tiedAbove(rows[0]).executeTakeFirstOrThrow();
  return rows.map((row) => {
    const place = rows.findIndex((other) => isTied(row, other));
    return { ...row, rank: offset + 1 + (place === 0 ? -count : place) };
  });
}

export function createRecordStorage(db: Database): RecordStorage {
  const count = db.fn.countAll<number>().as('count');
  const ratings = db.selectFrom('ratings');

  async function rankOf({ guild_id, game, rating }: RatingRow): Promise<number> {
    const above = ratings
      .where((row) => row.and({ guild_id, game }))
      .where('rating', '>=', nextShown(rating))
      .select(count);
    return (await above.executeTakeFirstOrThrow()).count + 1;
  }

  return {
    strengthOf: (game, memberId) => strengthRecordOf(db, game, memberId),

    async of(game, guildId, memberId) {
      const who = { guild_id: guildId ?? NO_GUILD, member_id: memberId, game };
      const rating = await ratings
        .selectAll()
        .where((row) => row.and(who))
        .executeTakeFirst();
      const history = await db
        .selectFrom('rating_history')
        .select(['rated_at as at', 'rating'])
        .where((row) => row.and(who))
        .orderBy('ordinal', 'desc')
        .limit(MOST_HISTORY)
        .execute();
      const levels = await db
        .selectFrom('level_records')
        .selectAll()
        .where((row) => row.and(who))
        .execute();
      const codes = await db
        .selectFrom('code_records')
        .selectAll()
        .where((row) => row.and(who))
        .executeTakeFirst();
      return {
        rating: rating ? { ...rating, rank: await rankOf(rating) } : null,
        history: history.reverse(),
        levels,
        strength: await strengthRecordOf(db, game, memberId),
        codes: codes ?? null,
        spread: JSON.parse(codes?.spread ?? '[]') as number[],
      };
    },

    async topRatings(game, guildId, { offset, limit }) {
      const all = ratings.where((row) => row.and({ guild_id: guildId, game }));
      const ranked = all.selectAll().orderBy('rating', 'desc').orderBy('member_id');
      const rows = await withRanks(
        await ranked.limit(limit).offset(offset).execute(),
        offset,
        (a, b) => nextShown(a.rating) === nextShown(b.rating),
        ({ rating, member_id }) =>
          all
            .where('rating', '>=', rating)
            .where('rating', '<', nextShown(rating))
            .where((row) => row.or([row('rating', '>', rating), row('member_id', '<', member_id)]))
            .select(count),
      );
      return {
        rows: await withMembers(db, guildId, rows),
        total: (await all.select(count).executeTakeFirstOrThrow()).count,
      };
    },

    async topBreakers(game, guildId, { offset, limit }) {
      const all = db
        .selectFrom('code_records')
        .where((row) => row.and({ guild_id: guildId, game }))
        .where('cracked', '>', 0);
      const ranked = all
        .selectAll()
        .orderBy('cracked', 'desc')
        .orderBy('guesses')
        .orderBy('member_id');
      const rows = await withRanks(
        await ranked.limit(limit).offset(offset).execute(),
        offset,
        (a, b) => a.cracked === b.cracked && a.guesses === b.guesses,
        ({ cracked, guesses, member_id }) =>
          all
            .where((row) => row.and({ cracked, guesses }))
            .where('member_id', '<', member_id)
            .select(count),
      );
      return {
        rows: await withMembers(db, guildId, rows),
        total: (await all.select(count).executeTakeFirstOrThrow()).count,
      };
    },
  };
}
