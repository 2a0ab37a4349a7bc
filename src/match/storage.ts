import type { Result } from '../core/result.js';
import type { Group } from './groups/group.js';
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

export interface GroupStorage {
  get(id: string): Promise<Group | null>;
  /** The groups that hold this channel: one of each kind at most. */
  live(channelId: string): Promise<Group[]>;
  liveInGuild(guildId: string): Promise<Group[]>;
  /** False when the channel is taken. */
  insert(group: Group): Promise<boolean>;
  /** Applies a step to the newest save, and then the group's rules. An erased group is `over`. */
  change<Saved extends Group, Problem>(
    id: string,
    step: (group: Saved, now: number) => Result<Saved, Problem>,
    now: number,
  ): Promise<Result<Saved, Problem | 'over'>>;
}

/** What the sweeper needs: the work that a crash or the passing of time leaves in the rows. */
export interface SweepStorage {
  overdue(shards: Shards, now: number): Promise<Match[]>;
  computerToMove(shards: Shards): Promise<Match[]>;
  /** Boards that lag behind their match and have repairs left. */
  unshown(shards: Shards): Promise<Match[]>;
  /** For a match's board or a group's message. */
  spendRepair(id: string): Promise<void>;
  /** Groups that are overdue, have matches to open or stop, or whose message lags. */
  groups(shards: Shards, now: number): Promise<Record<'overdue' | 'untended' | 'unshown', Group[]>>;
  countLive(shards: Shards): Promise<number>;
  /** Notes that these shards are up. */
  beat(shards: Shards, now: number): Promise<void>;
  /** Moves each deadline on by the time that its match was out of reach, and beats, all or nothing. */
  creditDowntime(shards: Shards, now: number): Promise<void>;
}
