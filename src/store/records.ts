import type { Match } from '../match/match.js';
import { withMembers, type Named } from './names.js';
import { withRanks, type Listing, type Page, type Ranked } from './ranking.js';
import { NO_GUILD, type Database, type RatingRow, type Tally, type Who } from './schema.js';
import {
  lastSolves,
  solveRecordOf,
  topSolvers,
  type Par,
  type Solver,
  type SolveRecord,
} from './solves.js';
import { strengthRecordOf, type StrengthRecord } from './strengths.js';

export type RatingRecord = Omit<RatingRow, 'guild_id'>;

export interface Whose {
  readonly game: string;
  /** Null for the member's DMs. */
  readonly guildId: string | null;
  readonly memberId: string;
}

/** All that one server knows of one member's play at one game. */
export interface MemberRecords {
  readonly rating: Ranked<RatingRecord> | null;
  /** Oldest first. */
  readonly history: readonly { readonly at: number; readonly rating: number }[];
  readonly levels: readonly (Tally & { readonly level: string })[];
  /** The same in every server. */
  readonly strength: StrengthRecord | null;
  readonly solves: SolveRecord | null;
}

export interface RecordStorage {
  strengthOf(game: string, memberId: string): Promise<StrengthRecord | null>;
  /** A null server is the member's DMs. */
  of(game: string, guildId: string | null, memberId: string): Promise<MemberRecords>;
  /** The latest games that they played alone, solved or not. */
  lastSolves(whose: Whose, limit: number): Promise<Match[]>;
  /** For a period, those who played a rated game in it. */
  topRatings(listing: Listing): Promise<Page<Named<Ranked<RatingRecord>>>>;
  topSolvers(listing: Listing, par: Par): Promise<Page<Named<Ranked<Solver>>>>;
}

/** More than a graph has room for. */
const MOST_HISTORY = 500;

/** Ratings are equal when they are shown as equal. This is the least that is shown as higher. */
const nextShown = (rating: number): number => Math.round(rating) + 0.5;

const whoOf = ({ game, guildId, memberId }: Whose): Who => ({
  member_id: memberId,
  guild_id: guildId ?? NO_GUILD,
  game,
});

export function createRecordStorage(db: Database): RecordStorage {
  const ratings = db.selectFrom('ratings');
  const countOf = async (rows: typeof ratings): Promise<number> =>
    (await rows.select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
  const ratingsIn = (guild_id: string, game: string): typeof ratings =>
    ratings.where((row) => row.and({ guild_id, game }));
  const rankAmong = async (rivals: typeof ratings, { rating }: RatingRow): Promise<number> =>
    (await countOf(rivals.where('rating', '>=', nextShown(rating)))) + 1;

  return {
    strengthOf: (game, memberId) => strengthRecordOf(db, game, memberId),

    async of(game, guildId, memberId) {
      const who = whoOf({ game, guildId, memberId });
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
      return {
        rating: rating
          ? { ...rating, rank: await rankAmong(ratingsIn(who.guild_id, game), rating) }
          : null,
        history: history.reverse(),
        levels,
        strength: await strengthRecordOf(db, game, memberId),
        solves: await solveRecordOf(db, who),
      };
    },

    async topRatings({ game, guildId, since, offset, limit }) {
      const everyone = ratingsIn(guildId, game);
      const all = since === null ? everyone : everyone.where('rated_at', '>=', since);
      const ranked = all.selectAll().orderBy('rating', 'desc').orderBy('member_id');
      const rows = await withRanks(
        await ranked.limit(limit).offset(offset).execute(),
        offset,
        ({ rating }) => nextShown(rating),
        (row) => rankAmong(all, row),
      );
      return { rows: await withMembers(db, guildId, rows), total: await countOf(all) };
    },

    lastSolves: (whose, limit) => lastSolves(db, whoOf(whose), limit),
    topSolvers: (listing, par) => topSolvers(db, listing, par),
  };
}
