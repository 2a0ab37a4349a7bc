import type { Result } from '../core/result.js';
import type { Group, GroupRules } from './groups/group.js';
import type { Use } from './in-front.js';
import type { Match } from './match.js';

/** The shards that this process serves, out of `count` in all. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** What matches need from a database, which is the only lock there is. */
export interface MatchStorage {
  get(id: string): Promise<Match | null>;
  /** `slot` is a channel's id, or what `slotFor` gives. */
  inSlot(game: string, slot: string): Promise<Match | null>;
  /** The channel's newest finished match that got past its challenge. */
  lastFinished(game: string, channelId: string): Promise<Match | null>;
  /** Their running matches that they have used here, and the last to end. The latest used first. */
  usedBy(game: string, memberId: string, channelId: string): Promise<Use[]>;
  /** Notes that the member has opened, tapped or typed into the match in this channel. */
  use(match: Match, memberId: string, channelId: string, at: number): Promise<void>;
  /** The member's running matches in every server and DM, with their private ones. */
  liveWith(memberId: string): Promise<Match[]>;
  /** The latest first. Those that ended over a day ago may have been erased. */
  exercisesEnded(game: string, memberId: string, since: number): Promise<Match[]>;
  /** The last day's challenges between two members that ended without a game. */
  unplayedBetween(memberId: string, otherId: string): Promise<Match[]>;
  liveInGuild(guildId: string): Promise<Match[]>;
  /** False when its slot is taken. It counts as used by those who begin it. */
  insert(match: Match): Promise<boolean>;
  /** What was saved, or null when someone else saved after `previous` was loaded. */
  save<Setup>(previous: Match<Setup>, next: Match<Setup>): Promise<Match<Setup> | null>;
}

export interface GroupStorage {
  get(id: string): Promise<Group | null>;
  /** The groups that hold this channel: one of each kind at most. */
  live(channelId: string): Promise<Group[]>;
  liveInGuild(guildId: string): Promise<Group[]>;
  liveWith(memberId: string): Promise<Group[]>;
  /** False when the channel is taken. */
  insert(group: Group): Promise<boolean>;
  /** Applies a step to the newest save, and then the group's rules. An erased group is `over`. */
  change<Saved extends Group, Problem>(
    id: string,
    step: (group: Saved, now: number, rules: GroupRules) => Result<Saved, Problem>,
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
  /** Erases a batch of the exercises and challenges that ended a day ago. False if none was left. */
  eraseSpent(shards: Shards, now: number): Promise<boolean>;
  countLive(shards: Shards): Promise<number>;
  /** Notes that these shards are up. */
  beat(shards: Shards, now: number): Promise<void>;
  /** Moves each deadline on by the time that its match was out of reach, and beats, all or nothing. */
  creditDowntime(shards: Shards, now: number): Promise<void>;
}
