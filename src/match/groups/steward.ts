import type { Log } from '../../core/log.js';
import { ok, type Result } from '../../core/result.js';
import { MINUTE, SECOND, type Clock } from '../../core/time.js';
import { create } from '../lifecycle.js';
import type { Match } from '../match.js';
import { isPrivate } from '../modes.js';
import type { MatchService } from '../service.js';
import type { GroupStorage, MatchStorage } from '../storage.js';
import {
  forKind,
  matchIdOf,
  needsTending,
  type Fixture,
  type Group,
  type GroupRules,
  type News,
  type ThreadRefusal,
} from './group.js';
import { block, endGroup, hear, markTold, stopFixture, type GroupStep } from './lifecycle.js';

/** Gives a fixture's thread, and the same one again if it was made but never used. */
export type OpenThread = (group: Group, fixture: Fixture) => Promise<Result<string, ThreadRefusal>>;

/** False if it is worth trying again. Doing so never posts twice. */
export type Announce = (group: Group, news: News) => Promise<boolean>;

/**
 * Does what a saved group calls for: opens the matches that are due, stops those that must end, and
 * tells its news. What is owed is read from the group's row, so a crash loses nothing.
 */
export interface Steward {
  /** Resolves once nothing more can be done for now. Safe to call at any time, and never rejects. */
  readonly tend: (groupId: string) => Promise<void>;
  /** As `tend`, for a group that a match has changed, and whose message is yet to show that. */
  follow(groupId: string): Promise<void>;
  /** Resolves once the match in hand is saved. The next start finds the rest. */
  stop(): Promise<void>;
}

export interface StewardParts {
  readonly rules: readonly GroupRules[];
  readonly storage: { readonly groups: GroupStorage; readonly matches: MatchStorage };
  readonly matches: MatchService;
  readonly openThread: OpenThread;
  /** Gives nothing where the rules' own setup stands. */
  readonly setUp: (group: Group, fixture: Fixture) => Promise<unknown> | undefined;
  readonly announce: Announce;
  readonly show: (subject: Match | Group) => void;
  readonly now: Clock;
  readonly log: Log;
}

function nextTry(refusal: ThreadRefusal, now: number): number {
  if (refusal.cause === 'slowed') return refusal.until;
  return now + (refusal.cause === 'passing' ? 5 * SECOND : MINUTE);
}

export function createSteward(parts: StewardParts): Steward {
  const { storage, matches, show, now, log } = parts;
  const inHand = new Map<string, Promise<void>>();
  const pausedUntil = new Map<string, number>();
  let stopped = false;

  async function change(
    { id }: Group,
    step: (group: Group, now: number) => GroupStep<unknown, unknown>,
  ): Promise<void> {
    await storage.groups.change(id, step, now());
  }

  async function open(group: Group, fixture: Fixture, place: number): Promise<void> {
    const rules = forKind(parts.rules, group);
    const mode = { kind: rules.mode, group: group.id, fixture: place };
    const usual = rules.terms(group, fixture);
    const terms = { ...usual, mode, setup: (await parts.setUp(group, fixture)) ?? usual.setup };
    const venue = isPrivate(terms)
      ? ok(group.place.channelId)
      : await parts.openThread(group, fixture);
    if (!venue.ok) {
      const { cause } = venue.problem;
      pausedUntil.set(group.id, nextTry(venue.problem, now()));
      if (cause === 'gone') await change(group, (it, at) => endGroup(it, 'gone', at));
      else if (cause !== 'passing') await change(group, (it, at) => block(it, venue.problem, at));
      return;
    }
    const id = matchIdOf(group, place);
    const thread = { ...group.place, channelId: venue.value, parentId: group.place.channelId };
    const origin = { id, place: isPrivate(terms) ? group.place : thread, terms };
    const match = create(rules.game, origin, now());
    if (await storage.matches.insert(match)) return show(match);
    // Its slot is taken, or the group has dropped it meanwhile.
    const found = await storage.matches.get(id);
    await change(group, (it) => hear(rules, it, place, found));
  }

  async function close(group: Group, fixture: Fixture, place: number): Promise<void> {
    const match = await storage.matches.get(matchIdOf(group, place));
    // Erasing a member ends or deletes their matches without telling the group.
    if (match?.ending !== null) {
      return change(group, (it) => hear(forKind(parts.rules, it), it, place, match));
    }
    const ended = await matches.change(match, (it, at) => stopFixture(group, fixture, it, at));
    if (ended.ok) show(ended.value);
  }

  async function work(id: string, shownRevision?: number): Promise<void> {
    const group = stopped ? null : await storage.groups.get(id);
    if (group === null) return;
    if (group.revision !== (shownRevision ?? group.revision)) show(group);
    if (now() >= (pausedUntil.get(id) ?? 0) || group.ending) pausedUntil.delete(id);
    const place = group.fixtures.findIndex(
      (it) => needsTending(group, it) && !(it.status === 'due' && pausedUntil.has(id)),
    );
    const fixture = group.fixtures[place];
    const { news } = group;
    if (fixture) await (fixture.status === 'due' ? open : close)(group, fixture, place);
    else if (news && (await parts.announce(group, news)))
      await change(group, (it) => markTold(it, news));
    else return;
    return work(id, group.revision);
  }

  function queue(id: string, shownRevision?: number): Promise<void> {
    const done: Promise<void> = (inHand.get(id) ?? Promise.resolve())
      .then(() => work(id, shownRevision))
      .catch((error: unknown) => log.error({ error, group: id }, 'A group could not be tended'))
      .finally(() => inHand.get(id) === done && inHand.delete(id));
    inHand.set(id, done);
    return done;
  }

  return {
    tend: (id) => queue(id),
    follow: (id) => queue(id, 0),
    async stop() {
      stopped = true;
      await Promise.all(inHand.values());
    },
  };
}
