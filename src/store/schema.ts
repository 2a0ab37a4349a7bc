import type { Kysely } from 'kysely';

/** Stored as 0 or 1, because binding a boolean aborts SQLite's driver. */
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** Columns hold what queries need. The rest of a match is JSON in `record`. */
export interface MatchRow {
  id: string;
  game: string;
  guild_id: string | null;
  channel_id: string;
  /** The server's id shifted as Discord does, so that SQL can tell which shard owns the row. */
  shard_key: number;
  /** Unique for each game: the channel while a public match is live, or a member and a day. */
  slot: string | null;
  record: string;
  version: number;
  revision: number;
  deadline: number | null;
  on_clock: Flag;
  computer_to_move: Flag;
  /** Set for public matches that were played to an end. */
  finished_at: number | null;
  message_id: string | null;
  shown_version: number;
  /** How many more times the sweeper may try to bring the board up to date. */
  repairs_left: number;
}

export interface Tables {
  matches: MatchRow;
  /** Who appears in which match, so that a member can be erased without reading every record. */
  match_members: { member_id: string; match_id: string };
  heartbeats: { shard_id: number; beat_at: number };
  guild_settings: { guild_id: string; settings: string };
  preferences: { member_id: string; turn_pings: Flag; text_boards: Flag };
}

export type Database = Kysely<Tables>;
