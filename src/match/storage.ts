import type { Match } from './match.js';

/** The shards that this process serves, out of `count` in all. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** What matches need from a database, which is the only lock there is. */
export interface MatchStorage {
  get(id: string): Promise<Match | null>;
  /** The match that holds this channel, if any. */
  live(game: string, channelId: string): Promise<Match | null>;
  /** The channel's newest finished match that got past its challenge. */
  lastFinished(game: string, channelId: string): Promise<Match | null>;
  daily(game: string, memberId: string, day: number): Promise<Match | null>;
  /** The member's private game for this purpose, while it runs. */
  liveFor(game: string, memberId: string, purpose: string): Promise<Match | null>;
  /** The member's running matches in every server and DM, with their private ones. */
  liveWith(memberId: string): Promise<Match[]>;
  /** Challenges between two members that ended without a game. */
  unplayedBetween(memberId: string, otherId: string): Promise<Match[]>;
  liveInGuild(guildId: string): Promise<Match[]>;
  /** False when the channel is taken, or the member has had that daily puzzle. */
  insert(match: Match): Promise<boolean>;
  /** What was saved, or null when someone else saved after `previous` was loaded. */
  save<Setup>(previous: Match<Setup>, next: Match<Setup>): Promise<Match<Setup> | null>;
}

/** What the sweeper needs: the work that a crash or the passing of time leaves in the rows. */
export interface SweepStorage {
  overdue(shards: Shards, now: number): Promise<Match[]>;
  computerToMove(shards: Shards): Promise<Match[]>;
  /** Boards that lag behind their match and have repairs left. */
  unshown(shards: Shards): Promise<Match[]>;
  spendRepair(matchId: string): Promise<void>;
  countLive(shards: Shards): Promise<number>;
  /** Notes that these shards are up. */
  beat(shards: Shards, now: number): Promise<void>;
  /** Moves each deadline on by the time that its match was out of reach, and beats, all or nothing. */
  creditDowntime(shards: Shards, now: number): Promise<void>;
}
