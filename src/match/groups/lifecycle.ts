import { isDeepStrictEqual } from 'node:util';
import { otherSeat } from '../../core/game.js';
import { fail, ok, type Result } from '../../core/result.js';
import { DAY, MINUTE } from '../../core/time.js';
import { end, type Step } from '../lifecycle.js';
import { seatOf, type Match, type Member } from '../match.js';
import { entrantOf, hasLeaver, isLobby, type ThreadRefusal } from './group.js';
import type { Departure, Fixture, Group, GroupEndReason, GroupRules, News } from './group.js';

/** How long a group waits for a permission that it has lost. */
const BLOCKED_PATIENCE = 7 * DAY;

/** Or half of the wait, if that is less. */
const REMINDER_LEAD = 15 * MINUTE;

export type GroupObstacle =
  | 'over'
  | 'stale'
  | 'started'
  | 'joined'
  | 'left'
  | 'not-joined'
  | 'full'
  | 'ahead'
  | 'too-few';

export type GroupStep<Options, Report> = Result<Group<Options, Report>, GroupObstacle>;

/** What makes a group an event that is held in advance. */
export type Billing = Pick<Group, 'name' | 'season' | 'startsAt'>;

export type GroupOpening<Options> = Pick<Group<Options>, 'place' | 'options'> &
  Billing & {
    readonly host: Member;
  };

export function createGroup<Options, Report>(
  rules: GroupRules<Options, Report>,
  { id, place, options, host, ...billing }: GroupOpening<Options> & { readonly id: string },
  now: number,
): Group<Options, Report> {
  const { startsAt } = billing;
  const remindAt = startsAt && Math.max(startsAt - REMINDER_LEAD, Math.floor((now + startsAt) / 2));
  return {
    ...billing,
    id,
    game: rules.game.name,
    kind: rules.kind,
    place,
    hostId: host.id,
    options,
    entrants: [host],
    fixtures: [],
    createdAt: now,
    startedAt: null,
    changedAt: now,
    deadline: remindAt ?? now + rules.lobby(options).lifetimeMs,
    blockedAt: null,
    ending: null,
    version: 1,
    revision: 1,
  };
}

/** What follows from any step: fixtures that cannot be played are dropped, and the rules go on. */
export function settle<Options, Report>(
  rules: GroupRules<Options, Report>,
  changed: Group<Options, Report>,
  now: number,
): Group<Options, Report> {
  const dropDead = (group: Group<Options, Report>): Group<Options, Report> => ({
    ...group,
    fixtures: group.fixtures.map((it) =>
      it.status === 'due' && (group.ending !== null || hasLeaver(group, it))
        ? { ...it, status: 'over' }
        : it,
    ),
  });
  const group = dropDead({ ...changed, changedAt: now, version: changed.version + 1 });
  const isRunning = group.startedAt !== null && group.ending === null;
  return isRunning ? dropDead(rules.advance(group, now)) : group;
}

/** Replaces any news that is still untold. */
export function withNews<Options, Report>(
  group: Group<Options, Report>,
  topic: News['topic'] | null,
): Group<Options, Report> {
  return { ...group, news: topic === null ? undefined : { topic, version: group.version } };
}

export function markTold(group: Group, news: News): GroupStep<unknown, unknown> {
  return isDeepStrictEqual(group.news, news) ? ok(withNews(group, null)) : fail('stale');
}

export function finish<Options, Report>(
  group: Group<Options, Report>,
  reason: GroupEndReason,
  now: number,
): Group<Options, Report> {
  const ended = { ...group, ending: { reason, at: now }, deadline: null, blockedAt: null };
  return withNews({ ...ended, break: undefined }, reason === 'finished' ? 'result' : null);
}

export function endGroup<Options, Report>(
  group: Group<Options, Report>,
  reason: GroupEndReason,
  now: number,
): GroupStep<Options, Report> {
  return group.ending === null ? ok(finish(group, reason, now)) : fail('over');
}

export function join<Options, Report>(
  rules: GroupRules<Options, Report>,
  group: Group<Options, Report>,
  member: Member,
): GroupStep<Options, Report> {
  if (group.ending !== null) return fail('over');
  if (!isLobby(group) && !rules.admitsLate?.(group)) return fail('started');
  const entered = group.entrants[entrantOf(group, member.id)];
  if (entered) return fail(entered.left ? 'left' : 'joined');
  if (group.entrants.length >= rules.lobby(group.options).most) return fail('full');
  const entrant = isLobby(group) ? member : { ...member, isLate: true as const };
  return ok({ ...group, entrants: [...group.entrants, entrant] });
}

/** A lobby closes when its last entrant goes, unless it was billed: an organiser need not play. */
export function leave<Options, Report>(
  group: Group<Options, Report>,
  place: number,
  left: Departure,
  now: number,
): GroupStep<Options, Report> {
  const entrant = group.entrants[place];
  if (group.ending !== null) return fail('over');
  if (entrant === undefined || entrant.left !== undefined) return fail('not-joined');
  if (!isLobby(group)) {
    return ok({ ...group, entrants: group.entrants.with(place, { ...entrant, left }) });
  }
  const rest = { ...group, entrants: group.entrants.toSpliced(place, 1) };
  const isBilled = (group.name ?? group.season ?? group.startsAt) !== undefined;
  return ok(rest.entrants.length > 0 || isBilled ? rest : finish(rest, 'cancelled', now));
}

/** Whoever plays gains no place by it: neither the player's own, nor one through a tie-break. */
export function remove<Options, Report>(
  rules: GroupRules<Options, Report>,
  group: Group<Options, Report>,
  { playerId, by }: Readonly<{ playerId: string; by: string }>,
  now: number,
): GroupStep<Options, Report> {
  const [place, remover] = [entrantOf(group, playerId), entrantOf(group, by)];
  const removed = leave(group, place, 'removed', now);
  if (!removed.ok || isLobby(group) || remover < 0 || remover === place) return removed;
  const stillAhead = rules.aheadOf(removed.value, remover);
  const gains = rules
    .aheadOf(group, remover)
    .some((it) => it === place || !stillAhead.includes(it));
  return gains ? fail('ahead') : removed;
}

/** Starts it, or ends its break. Who may do so is the caller's business. */
export function startGroup<Options, Report>(
  rules: GroupRules<Options, Report>,
  group: Group<Options, Report>,
  now: number,
): GroupStep<Options, Report> {
  const going = withNews({ ...group, startsAt: undefined, deadline: null }, null);
  if (group.break !== undefined) return ok({ ...going, break: 'over' });
  if (!isLobby(group)) return fail(group.ending ? 'over' : 'started');
  if (group.entrants.length < rules.lobby(group.options).least) return fail('too-few');
  return ok({ ...going, startedAt: now });
}

export function block(
  group: Group,
  blockedBy: ThreadRefusal,
  now: number,
): GroupStep<unknown, unknown> {
  if (group.ending !== null) return fail('over');
  if (group.blockedAt === null) return ok({ ...group, blockedAt: now, blockedBy });
  if (now - group.blockedAt >= BLOCKED_PATIENCE) return endGroup(group, 'gone', now);
  return isDeepStrictEqual(group.blockedBy, blockedBy)
    ? fail('stale')
    : ok({ ...group, blockedBy });
}

/** Notes how a fixture's match stands. Null is one that could not be opened, or has been erased. */
export function hear(
  rules: GroupRules,
  group: Group,
  place: number,
  match: Match | null,
): GroupStep<unknown, unknown> {
  const before = group.fixtures[place];
  if (before === undefined || before.status === 'over') return fail('stale');
  const fixture: Fixture = {
    ...before,
    ...(match && { channelId: match.place.channelId, report: rules.report(match) }),
    status: match?.ending === null ? 'open' : 'over',
  };
  const blockedAt = before.status === 'due' ? null : group.blockedAt;
  return ok({ ...group, blockedAt, fixtures: group.fixtures.with(place, fixture) });
}

/** Ends a match that its group has no more use for. To withdraw is to resign. */
export function stopFixture(
  group: Group,
  fixture: Fixture,
  match: Match,
  now: number,
): Step<unknown> {
  const leaver = fixture.players.map((it) => group.entrants[it]).find((it) => it?.left);
  const seat = leaver?.left === 'withdrew' && leaver.id !== null ? seatOf(match, leaver.id) : null;
  if (seat !== null) return end(match, { reason: 'resigned', winner: otherSeat(seat) }, now);
  const isOrdered = leaver ? leaver.left === 'removed' : group.ending?.reason === 'cancelled';
  if (isOrdered) return end(match, { reason: 'moderator' }, now);
  const isTimeUp = leaver === undefined && group.ending?.reason === 'finished';
  return end(match, { reason: isTimeUp ? 'time-up' : 'gone' }, now);
}

/** The group with no trace of the member. The first entrant who remains takes over as host. */
export function anonymiseGroup(group: Group, memberId: string, now: number): Group {
  const gone = leave(group, entrantOf(group, memberId), 'forgotten', now);
  const rest = gone.ok ? gone.value : group;
  const entrants = rest.entrants.map((it) =>
    it.id === memberId ? { id: null, left: it.left } : it,
  );
  const fixtures = rest.fixtures.map((it) =>
    it.correctedBy?.id === memberId ? { ...it, correctedBy: null } : it,
  );
  const heir = entrants.find(({ id, left }) => id !== null && left === undefined)?.id ?? null;
  const host = rest.hostId === memberId && { hostId: heir, hasNewHost: true as const };
  return { ...rest, entrants, fixtures, ...host };
}
