import type { Kysely } from 'kysely';
import type { Rating } from '../records/rating.js';

/** Stored as 0 or 1, because binding a boolean aborts SQLite's driver. */
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** Columns hold what queries need. The rest of a match is JSON in `record`. */
export interface MatchRow {
  id: string;
  game: string;
  guild_id: string | null;
  channel_id: string;
  /** Lets SQL tell which shard owns the row. */
  shard_key: number;
  /** Unique for each game. See `slotFor`. */
  slot: string | null;
  record: string;
  version: number;
  revision: number;
  deadline: number | null;
  /** When the deadline was last set or moved. No time before this can be owed to the player. */
  timed_at: number;
  on_clock: Flag;
  /** Whether our downtime is added to the deadline. */
  waits_for_us: Flag;
  computer_to_move: Flag;
  /** Set for public matches that were played to an end. */
  finished_at: number | null;
  /** Set at the end for matches that are not kept. */
  erase_at: number | null;
  /** How long before the deadline a reminder is due, if one is. */
  reminder_lead: number | null;
  /** The version at which the last reminder went out. */
  reminded_version: number;
}

/** The message that shows a match or a group, whose id it has. */
export interface BoardTableRow {
  id: string;
  match_id: string | null;
  group_id: string | null;
  /** Of the newest save. */
  version: number;
  message_id: string | null;
  /** Separated by spaces. See `BoardRow.otherMessages`. */
  strays: string;
  shown_version: number;
  /** How many more times the sweeper may try to bring the board up to date. */
  repairs_left: number;
}

/** Who appears in which match. The last three are set when a game ends, and index its history. */
export interface MatchMemberRow {
  member_id: string;
  match_id: string;
  ended_at: number | null;
  /** See `listedIn`. */
  listed_in: string | null;
  /** Its members' histories list it only after this day. */
  day: number | null;
}

/** Laid out as a match's row is. `slot` is the channel while the group is live. */
export interface GroupRow extends Pick<
  MatchRow,
  | 'id'
  | 'game'
  | 'guild_id'
  | 'shard_key'
  | 'slot'
  | 'record'
  | 'version'
  | 'revision'
  | 'deadline'
  | 'timed_at'
  | 'waits_for_us'
> {
  kind: string;
  /** Whether it has matches to open or to stop, or news to tell. */
  needs_tending: Flag;
  /** Null too if it was called off. */
  season: string | null;
  /** When it finished, or 0 until then. */
  season_at: number;
}

/** Records from DMs are kept under this in place of a server's id. */
export const NO_GUILD = '';

/** A server's id shifted as Discord does. Modulo the shard count, it is the server's shard. */
export const shardKeyOf = (guildId: string): number => Number(BigInt(guildId) >> 22n);

/** Whose record a row is. */
export interface Who {
  member_id: string;
  guild_id: string;
  game: string;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface RatingRow extends Who, Tally {
  rating: number;
  deviation: number;
  volatility: number;
  rated_at: number;
}

/** Of games played alone, but for the last two. */
export interface SolveRecordRow extends Who {
  played: number;
  solved: number;
  /** Summed over the games that were solved. */
  moves: number;
  streak: number;
  best_streak: number;
  /** A JSON list of the games solved in one move, in two, and so on. */
  spread: string;
  shared_played: number;
  shared_solved: number;
}

export interface PuzzleRatingRow extends Rating {
  member_id: string;
  game: string;
  solved: number;
  missed: number;
}

export interface MistakeRow {
  member_id: string;
  game: string;
  /** The position, in its game's own terms. */
  task: string;
  noted_at: number;
  /** Right answers in a row. */
  streak: number;
  due_at: number;
}

export interface Tables {
  matches: MatchRow;
  match_members: MatchMemberRow;
  /** See `Use`. */
  uses: { member_id: string; channel_id: string; match_id: string; used_at: number };
  boards: BoardTableRow;
  groups: GroupRow;
  group_members: { member_id: string; group_id: string };
  /** When each shard was last within reach. Rows of earlier counts stay, to date a change. */
  heartbeats: { shard_count: number; shard_id: number; beat_at: number };
  health_checks: { id: number; total: number };
  guild_settings: { guild_id: string; settings: string };
  preferences: { member_id: string; turn_pings: Flag; slow_pings: Flag; text_boards: Flag };
  /** What each member last chose in the door's menus. */
  choices: { member_id: string; name: string; value: string };
  /** For leaderboards and daily results. A match holds its own players' names. */
  member_names: { member_id: string; guild_id: string; name: string };
  ratings: RatingRow;
  rating_history: Who & { match_id: string; ordinal: number; rating: number; rated_at: number };
  /** A pair's last early result. `member_id` is the lesser id. */
  early_results: Who & { other_id: string; ended_at: number };
  level_records: Who & Tally & { level: string };
  /** `history` is a JSON list. See `StrengthRecord`. A server's has the server's id. */
  strengths: { member_id: string; game: string; strength: number; games: number; history: string };
  solve_records: SolveRecordRow;
  /** Each game played alone, for the tables of a period. `moves` is 0 for a failure. */
  solves: Who & { match_id: string; ended_at: number; solved: Flag; moves: number };
  puzzle_ratings: PuzzleRatingRow;
  /** Only for puzzles that someone has tried. */
  puzzle_difficulties: Rating & { game: string; puzzle: string };
  /** Kept for this week and the last. */
  puzzle_weeks: Who & { week: number; name: string; solved: number };
  puzzles_seen: { member_id: string; game: string; puzzle: string };
  lesson_progress: { member_id: string; game: string; lesson: string; steps: number };
  reviews: {
    member_id: string;
    game: string;
    match_id: string;
    played_at: number;
    summary: string;
  };
  mistakes: MistakeRow;
  daily_puzzles: { game: string; day: number; setup: string };
  /** What is left of an attempt whose player was forgotten. See `markOf`. */
  daily_marks: { mark: string; day: number };
  daily_results: Who & { day: number; solved: Flag; moves: number };
  /** The servers that have had the bot. It has posted the results of that day, and that week. */
  guilds: {
    guild_id: string;
    shard_key: number;
    posted_day: number;
    posted_week: number;
    removed_at: number | null;
  };
}

export type Database = Kysely<Tables>;
