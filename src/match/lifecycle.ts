import { otherSeat, type Game, type Seat } from '../core/game.js';
import { fail, ok, type Result } from '../core/result.js';
import { DAY, MINUTE } from '../core/time.js';
import { allowanceOf, awaitsBoard, holdClock, isHeld, stopClock, TRANSIT_MS } from './clocks.js';
import {
  isBetweenMembers,
  isChallenge,
  isComputerToMove,
  isMoveOwed,
  membersOf,
  seatedMembers,
  seatOf,
  stateOf,
  unseenSeat,
  type EndReason,
  type Match,
  type Move,
  type Place,
  type Terms,
} from './match.js';
import { groupLinkOf, isAnalysis, isPrivate, midnightOf, rulesOf } from './modes.js';
import { freeAt, latestMoves } from './shared-seat.js';
import { isSlow } from './slow.js';
import { keepingLine } from './analysis.js';

const CHALLENGE_LIFETIME = 10 * MINUTE;
const SLOW_CHALLENGE_LIFETIME = DAY;
const REPLACEABLE_AFTER = 30 * MINUTE;
/** A game outlasts a locked thread or a failing board for this long, however short its clock. */
const PATIENCE = DAY;

export type Obstacle =
  | 'over'
  | 'stale'
  | 'not-accepted'
  | 'not-a-player'
  | 'not-your-turn'
  | 'others-turn'
  | 'out-of-time'
  | 'not-invited'
  | 'not-the-host'
  | 'only-watching'
  | 'channels-game'
  | 'own-challenge'
  | 'own-game'
  | 'nothing-to-undo';

export type Step<Setup, Problem = never> = Result<Match<Setup>, Obstacle | Problem>;

export interface Attempt {
  readonly text: string;
  /** Null for the computer, and for the move that a channel chose. */
  readonly by: string | null;
  /** The version that the mover saw, where that is known. */
  readonly version?: number;
  /** A whole-game clock stops at this moment. Without it, the move costs no time. */
  readonly sentAt?: number;
  readonly note?: unknown;
}

/** A duel begins as a challenge, unless a group arranged it. Anything else begins at once. */
export function create<Setup>(
  game: Game<Setup>,
  origin: { readonly id: string; readonly place: Place; readonly terms: Terms<Setup> },
  now: number,
): Match<Setup> {
  const match: Match<Setup> = {
    ...origin.terms,
    id: origin.id,
    game: game.name,
    place: origin.place,
    moves: [],
    turn: null,
    assisted: false,
    undone: false,
    locked: false,
    createdAt: now,
    startedAt: null,
    movedAt: now,
    deadline: now + (isSlow(origin.terms) ? SLOW_CHALLENGE_LIFETIME : CHALLENGE_LIFETIME),
    ending: null,
    version: 1,
    revision: 1,
  };
  const needsConsent = isBetweenMembers(match) && groupLinkOf(match) === null;
  return needsConsent ? match : begin(game, match, now);
}

function begin<Setup>(game: Game<Setup>, match: Match<Setup>, now: number): Match<Setup> {
  const { gameMs } = match.timeLimit;
  const timed =
    gameMs === undefined ? {} : { clocks: { left: [gameMs, gameMs], isRunning: false } };
  const turn = isAnalysis(match) ? 0 : game.turn(game.start(match.setup));
  return handTo(turn, { ...match, ...timed, startedAt: now }, now);
}

function handTo<Setup>(turn: Seat | null, match: Match<Setup>, now: number): Match<Setup> {
  const handed = { ...stopClock(match, now), turn, unseenFor: undefined };
  return {
    ...handed,
    movedAt: now,
    deadline: deadlineOf(handed, now),
    version: match.version + 1,
  };
}

function deadlineOf(match: Match, now: number): number {
  const allowed = allowanceOf(match, match.turn ?? 0);
  return Math.max(now + Math.max(allowed, match.locked ? PATIENCE : 0), midnightOf(match));
}

/** A clock that waits for its board starts once the board of this version has been shown. */
export function startClock<Setup>(match: Match<Setup>, version: number, now: number): Step<Setup> {
  if (!awaitsBoard(match) || version !== match.version) return fail('stale');
  const clocks = match.clocks && { clocks: { ...match.clocks, isRunning: true } };
  const running = { ...match, ...clocks, unseenFor: undefined };
  return ok({ ...running, deadline: deadlineOf(running, now) });
}

export function end<Setup>(
  match: Match<Setup>,
  outcome: { readonly reason: EndReason; readonly winner?: Seat | null },
  now: number,
): Step<Setup> {
  if (match.ending !== null) return fail('over');
  const ending = { reason: outcome.reason, winner: outcome.winner ?? null, at: now };
  return ok({ ...match, ending, turn: null, deadline: null, version: match.version + 1 });
}

function checkOpen(match: Match, version?: number): Obstacle | null {
  if (match.ending !== null) return 'over';
  return version !== undefined && version !== match.version ? 'stale' : null;
}

export function accept<Setup>(
  game: Game<Setup>,
  match: Match<Setup>,
  by: string,
  now: number,
): Step<Setup> {
  if (!isChallenge(match)) return fail(checkOpen(match) ?? 'stale');
  if (by === match.hostId) return fail('own-challenge');
  const seat = seatOf(match, by);
  if (seat === null) return fail('not-invited');
  const guest = { kind: 'member', id: by } as const;
  const seats =
    seat === 0 ? ([guest, match.seats[1]] as const) : ([match.seats[0], guest] as const);
  return ok(begin(game, { ...match, seats }, now));
}

export function decline<Setup>(match: Match<Setup>, by: string, now: number): Step<Setup> {
  if (!isChallenge(match)) return fail(checkOpen(match) ?? 'stale');
  if (seatOf(match, by) === null) return fail('not-invited');
  if (!membersOf(match).includes(by)) return fail('not-the-host');
  return end(match, { reason: by === match.hostId ? 'withdrawn' : 'declined' }, now);
}

/** The seat for which `by` may move now. */
export function checkTurn(
  match: Match,
  { by, version }: Omit<Attempt, 'text'>,
): Result<Seat, Obstacle> {
  if (match.turn === null) return fail(checkOpen(match) ?? 'not-accepted');
  const seat = by === null ? (isMoveOwed(match) ? match.turn : null) : seatOf(match, by);
  if (seat === null) return fail('not-a-player');
  const closed = checkOpen(match, version);
  if (closed !== null) return fail(closed);
  return seat === match.turn ? ok(seat) : fail('not-your-turn');
}

export function move<Setup, State, Problem>(
  game: Game<Setup, State, Problem>,
  match: Match<Setup>,
  attempt: Attempt,
  now: number,
): Step<Setup, { readonly illegal: Problem }> {
  if (game.isAcceptedByMove && attempt.by !== null && isChallenge(match)) {
    const accepted = accept(game, match, attempt.by, now);
    if (accepted.ok) return move(game, accepted.value, attempt, now);
  }
  const seat = checkTurn(match, attempt);
  if (!seat.ok) return seat;
  if (attempt.by !== null && now < (freeAt(match, attempt.by) ?? now)) return fail('others-turn');
  const { sentAt = -Infinity } = attempt;
  if (match.clocks?.isRunning && sentAt > (match.deadline ?? Infinity)) return fail('out-of-time');
  const played = game.play(stateOf(game, match), attempt.text);
  if (!played.ok) return fail({ illegal: played.problem });

  const { text, by, note } = attempt;
  const moves = [
    ...match.moves,
    { text, seat: seat.value, by, ...(note !== undefined && { note }) },
  ];
  const turn = isAnalysis(match) ? seat.value : game.turn(played.value);
  // A member's move shows that the thread is open again. The computer's does not.
  const locked = match.locked && attempt.by === null;
  if (turn !== null) return ok(handTo(turn, { ...stopClock(match, sentAt), moves, locked }, now));
  return end({ ...match, moves }, { reason: 'rules', winner: game.winner(played.value) }, now);
}

/** A game that several have played in goes on until they have all given up. */
export function resign<Setup>(match: Match<Setup>, by: string, now: number): Step<Setup> {
  if (match.ending !== null) return fail('over');
  if (isChallenge(match)) return decline(match, by, now);
  const seat = seatOf(match, by);
  if (seat === null) return fail('not-a-player');
  if (match.seats[seat].kind === 'channel' && membersOf(match).join() !== by)
    return fail('channels-game');
  const latest = latestMoves(match);
  const own = latest.find((it) => it.by === by);
  const takesPart =
    match.seats[seat].kind !== 'anyone' || (latest.length > 0 ? own : by === match.hostId);
  if (!takesPart) return fail('only-watching');
  if (own && latest.some((it) => it !== own && !it.gaveUp)) {
    return ok({
      ...match,
      moves: match.moves.map((it) => (it === own ? { ...it, gaveUp: true } : it)),
    });
  }
  return end(match, { reason: 'resigned', winner: otherSeat(seat) }, now);
}

/** A moderator's ending, with no result. It is no way out of a game of their own. */
export function stop<Setup>(match: Match<Setup>, by: string, now: number): Step<Setup> {
  const isOwn = match.turn !== null && seatedMembers(match).includes(by);
  return isOwn ? fail('own-game') : end(match, { reason: 'moderator' }, now);
}

/** Takes back the member's last move and all that followed. Consent is the caller's business. */
export function undo<Setup>(
  match: Match<Setup>,
  { by, version }: { readonly by: string; readonly version?: number },
  now: number,
): Step<Setup> {
  const closed = checkOpen(match, version);
  if (closed !== null) return fail(closed);
  if (isChallenge(match)) return fail('not-accepted');
  const seat = seatOf(match, by);
  if (seat === null) return fail('not-a-player');
  const last = match.moves.findLastIndex((made) => made.seat === seat);
  if (last < 0) return fail('nothing-to-undo');
  const moves = match.moves.slice(0, last);
  const mode = keepingLine(match);
  return ok(handTo(seat, { ...match, mode, moves, undone: true, locked: false }, now));
}

/** Takes an analysis board to where the first `at` moves of this line have been made. */
export function walk<Setup>(
  match: Match<Setup>,
  { line, at }: { readonly line: readonly string[]; readonly at: number },
  now: number,
): Step<Setup> {
  if (match.ending !== null || match.mode.kind !== 'analysis') return fail('over');
  const moves = line.slice(0, at).map((text): Move => ({ text, seat: 0, by: match.hostId }));
  return ok(handTo(0, { ...match, mode: { ...match.mode, line }, moves }, now));
}

/** Gives a running exercise's board to another of its kind. Neither has a result to lose. */
export function startOver<Setup>(
  game: Game<Setup>,
  match: Match<Setup>,
  terms: Terms<Setup>,
  now: number,
): Step<Setup> {
  const { id, place, version, revision, ending } = match;
  if (ending !== null) return fail('over');
  return ok({ ...create(game, { id, place, terms }, now), version: version + 1, revision });
}

/** The version stays, so that the board's controls outlive a hint. */
export function assist<Setup>(match: Match<Setup>): Step<Setup> {
  return match.ending === null ? ok({ ...match, assisted: true }) : fail('over');
}

/** Notes that the player who moves second is here. The version stays, as for a hint. */
export function attend<Setup>(match: Match<Setup>): Step<Setup> {
  if (match.mode.kind !== 'fixture' || unseenSeat(match) === null) return fail('stale');
  return ok({ ...match, mode: { ...match.mode, isAttended: true } });
}

/** Locking stops the clocks. Unlocking gives the player to move their time for a move again. */
export function setLocked<Setup>(match: Match<Setup>, locked: boolean, now: number): Step<Setup> {
  if (match.turn === null) return fail(checkOpen(match) ?? 'not-accepted');
  if (locked === match.locked) return fail('stale');
  const changed = { ...stopClock(match, now), locked };
  if (locked) return ok({ ...changed, deadline: deadlineOf(changed, now) });
  return ok(handTo(match.turn, changed, now));
}

export function expire<Setup>(match: Match<Setup>, now: number): Step<Setup> {
  if (match.deadline === null) return fail('over');
  // A move that was sent in time may still be on its way.
  if (now < match.deadline + (match.clocks ? TRANSIT_MS : 0)) return fail('stale');
  if (awaitsBoard(match)) {
    const waited = (match.unseenFor ?? 0) + now - match.deadline;
    const isHopeless = waited >= Math.max(PATIENCE, match.timeLimit.ms);
    return isHopeless ? end(match, { reason: 'gone' }, now) : ok(holdClock(match, now, waited));
  }
  if (match.turn === null) return end(match, { reason: 'unanswered' }, now);
  if (match.locked || isComputerToMove(match)) return end(match, { reason: 'idle' }, now);
  if (unseenSeat(match) !== null) return end(match, { reason: 'absent' }, now);
  const winner = otherSeat(match.turn);
  if (hasLapsed(match, now)) return end(match, { reason: 'time-up', winner }, match.deadline);
  return end(match, { reason: match.timeLimit.kind, winner }, now);
}

/** Whether it is past a deadline that no downtime moves, and so need not wait for the sweeper. */
export function hasLapsed(match: Match, now: number): boolean {
  return rulesOf(match).closesAt === 'midnight' && now >= (match.deadline ?? Infinity);
}

/** When anyone may start over in this match's channel. Never between members, or against a clock. */
export function replaceableAt(match: Match): number | null {
  if (match.timeLimit.kind === 'clock' || isBetweenMembers(match) || isPrivate(match)) return null;
  // Counted back from the deadline, which leaves out any time that we were away.
  const idleSince =
    match.deadline === null || isHeld(match)
      ? match.movedAt
      : match.deadline - deadlineOf(match, 0);
  return idleSince + REPLACEABLE_AFTER;
}

export function isReplaceable(match: Match, now: number): boolean {
  return now >= (replaceableAt(match) ?? Infinity);
}
