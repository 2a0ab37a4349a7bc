// What a group does when its time comes: a start that was set in advance, and the end of a break.

import { fail, ok } from '../../core/result.js';
import { DAY, HOUR, MINUTE } from '../../core/time.js';
import { isLobby, type Group, type GroupRules } from './group.js';
import { endGroup, startGroup, withNews, type GroupStep } from './lifecycle.js';

const BREAK_MS = { timed: MINUTE, held: 30 * DAY } as const;

/** After we have been away for longer, the players will have gone, and would all forfeit. */
const LATEST_START = 2 * HOUR;

export function takeBreak<Options, Report>(
  group: Group<Options, Report>,
  kind: keyof typeof BREAK_MS,
  now: number,
): Group<Options, Report> {
  return withNews({ ...group, break: kind, deadline: now + BREAK_MS[kind] }, 'break');
}

/** A lobby that cannot start on time becomes one that its host starts. */
function keepSchedule(
  rules: GroupRules,
  group: Group,
  startsAt: number,
  now: number,
): GroupStep<unknown, unknown> {
  if (now < startsAt) return ok(withNews({ ...group, deadline: startsAt }, 'reminder'));
  const started = startGroup(rules, group, now);
  if (started.ok && now - startsAt <= LATEST_START) return started;
  const deadline = now + rules.lobby(group.options).lifetimeMs;
  return ok(withNews({ ...group, startsAt: undefined, deadline }, 'missed-start'));
}

export function expireGroup(
  group: Group,
  now: number,
  rules: GroupRules,
): GroupStep<unknown, unknown> {
  if (now < (group.deadline ?? Infinity)) return fail('stale');
  if (group.startsAt !== undefined) return keepSchedule(rules, group, group.startsAt, now);
  if (group.break === 'timed') return startGroup(rules, group, now);
  if (group.break === 'held') return endGroup(group, 'gone', now);
  return endGroup(group, isLobby(group) ? 'unstarted' : 'finished', now);
}
