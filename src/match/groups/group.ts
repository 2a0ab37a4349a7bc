import type { Game } from '../../core/game.js';
import type { Encounter } from '../../records/rating.js';
import type { Match, Member, Place, Player, Terms } from '../match.js';

export type Departure = 'withdrew' | 'removed' | 'forfeited' | 'forgotten';

export interface Entrant {
  /** Null once that member is forgotten. */
  readonly id: string | null;
  readonly name?: string | undefined;
  /** After the start, whoever leaves keeps their place in the list. */
  readonly left?: Departure | undefined;
  /** They entered after the start. */
  readonly isLate?: true;
  /** The store adds this as it saves the start, for those who have one. */
  readonly rating?: number | undefined;
  /** The store adds this as it saves the end of a group that rated them. */
  readonly rated?: { readonly before: number; readonly after: number } | undefined;
}

/** A match that a group has called for. Its place in the group's list gives the match its id. */
export interface Fixture<Report = unknown> {
  readonly round: number;
  /** Places in the list of entrants. */
  readonly players: readonly number[];
  readonly status: 'due' | 'open' | 'over';
  /** Where the match is, once it has been opened. */
  readonly channelId?: string;
  /** What the group last heard of the match. Null if it was never opened. */
  readonly report: Report | null;
  /** Who overruled the report. Null once that member is forgotten. */
  readonly correctedBy?: Member | null;
}

/** Why Discord opens no thread: `capped` by the server's active threads, `slowed` by a rate limit. */
export type ThreadRefusal = Readonly<
  | { cause: 'permission' | 'name' | 'capped' | 'passing' | 'gone' }
  | { cause: 'slowed'; until: number }
>;

export type GroupEndReason = 'finished' | 'cancelled' | 'unstarted' | 'gone';

/** What a channel has yet to be told. `version` is the group's as it arose. */
export type News = Readonly<{
  topic: 'reminder' | 'missed-start' | 'break' | 'result' | 'correction';
  version: number;
}>;

/** Where an entrant finished, from 1. Several may share a place. */
export type Placing = Readonly<{ entrant: number; place: number }>;

/** Members who play matches together, as in a race or a tournament. It begins as a lobby. */
export interface Group<Options = unknown, Report = unknown> {
  readonly id: string;
  readonly game: string;
  readonly kind: string;
  readonly place: Place;
  /** The host need not play. Null once forgotten, if nobody was left to take over. */
  readonly hostId: string | null;
  /** Its first host was forgotten. */
  readonly hasNewHost?: true;
  /** As its host typed them, so they must be shown as text. */
  readonly name?: string | undefined;
  readonly season?: string | undefined;
  /** When a lobby starts by itself. */
  readonly startsAt?: number | undefined;
  /** Between rounds: `timed`, `held` until its host goes on, or `over` until the rules have. */
  readonly break?: 'timed' | 'held' | 'over' | undefined;
  readonly options: Options;
  readonly entrants: readonly Entrant[];
  readonly fixtures: readonly Fixture<Report>[];
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly changedAt: number;
  /** Moved on by any downtime, unless it has `startsAt`. */
  readonly deadline: number | null;
  /** Set while Discord refuses the threads that are due. */
  readonly blockedAt: number | null;
  readonly blockedBy?: ThreadRefusal;
  readonly news?: News | undefined;
  readonly ending: {
    readonly reason: GroupEndReason;
    readonly at: number;
    /** Some encounter ran a risk of feeding. */
    readonly hasUnrated?: boolean;
  } | null;
  /** As a match's. */
  readonly version: number;
  readonly revision: number;
}

/** One kind of group. All of it is pure, and some runs inside the transaction that saves a match. */
export interface GroupRules<Options = unknown, Report = unknown, Setup = unknown> {
  readonly game: Game<Setup>;
  /** Stored, and part of its controls' names. */
  readonly kind: string;
  /** A `heat` is played in private in the group's channel, and its group hears of every move. */
  readonly mode: 'fixture' | 'heat';
  lobby(options: Options): Readonly<{ least: number; most: number; lifetimeMs: number }>;
  terms(group: Group<Options, Report>, fixture: Fixture<Report>): Omit<Terms<Setup>, 'mode'>;
  /** Holds no member's id or name, which are the entrants' alone. */
  report(match: Match<Setup>): Report;
  /** The entrants who lead this one, counting what they have in hand. None, if this one is out. */
  aheadOf(group: Group<Options, Report>, entrant: number): number[];
  /**
   * Runs at the start and after each change until the end. It may add fixtures, set the deadline,
   * at which the group finishes, or finish it now.
   */
  advance(group: Group<Options, Report>, now: number): Group<Options, Report>;
  /** Whether a member may still enter one that has started. */
  admitsLate?(group: Group<Options, Report>): boolean;
  /** For a kind that counts as an event: in seasons, and in its winner's stats. Best first. */
  places?(group: Group<Options, Report>): Placing[];
  /** What is rated when it ends, for a kind whose matches are not rated themselves. */
  encounters?(group: Group<Options, Report>): Encounter[];
}

export const GROUP_ID_DIGITS = 12;

export const isGroup = (saved: Match | Group): saved is Group => 'entrants' in saved;

/** Always the same, so that no fixture can be opened twice. */
export function matchIdOf({ id }: Group, fixture: number): string {
  return fixture.toString(16).padStart(4, '0') + id.slice(-GROUP_ID_DIGITS);
}

/** Of things that each serve one kind of group, the one for this group. */
export function forKind<Part extends Pick<GroupRules, 'game' | 'kind'>>(
  parts: readonly Part[],
  { game, kind }: Group,
): Part {
  const found = parts.find((it) => it.game.name === game && it.kind === kind);
  if (found === undefined) throw new Error(`${game} has no kind of group called ${kind}`);
  return found;
}

export const isLobby = ({ startedAt, ending }: Group): boolean =>
  startedAt === null && ending === null;

/** -1 for anyone who has not entered. */
export function entrantOf({ entrants }: Group, memberId: string): number {
  return entrants.findIndex(({ id }) => id === memberId);
}

export function playerAt({ entrants }: Group, entrant: number): Player {
  const { id = null, name } = entrants[entrant] ?? {};
  return id === null ? { kind: 'forgotten' } : { kind: 'member', id, name };
}

/** Everyone whose id the group holds. */
export function membersOfGroup({ hostId, entrants, fixtures }: Group): string[] {
  const members = [...entrants, ...fixtures.flatMap(({ correctedBy }) => correctedBy ?? [])];
  return [...new Set([hostId, ...members.map(({ id }) => id)])].filter((id) => id !== null);
}

export function hasLeaver({ entrants }: Group, { players }: Fixture): boolean {
  return players.some((it) => entrants[it]?.left !== undefined);
}

/** Whether its match has yet to be opened, or must be stopped. */
export function needsTending(group: Group, fixture: Fixture): boolean {
  if (fixture.status !== 'open') return fixture.status === 'due';
  return group.ending !== null || hasLeaver(group, fixture);
}
