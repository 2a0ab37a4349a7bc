import type { Log } from '../core/log.js';
import { fail, ok } from '../core/result.js';
import { awaitsBoard, holdClock, isHeld, isTimed } from './clocks.js';
import type { Group } from './groups/group.js';
import { expireGroup } from './groups/schedule.js';
import type { GroupService } from './groups/service.js';
import type { Steward } from './groups/steward.js';
import { end, expire, setLocked, type Step } from './lifecycle.js';
import { isBetweenMembers, type Match } from './match.js';
import { isPrivate, pollOf } from './modes.js';
import type { Opponent } from './opponent.js';
import type { Presence } from './presence.js';
import type { MatchService } from './service.js';
import type { Shards, SweepStorage } from './storage.js';
import { expirePoll } from './vote/turn.js';

/** `unseen` is as in an outage of its server. `unknown` is for when it is too soon to say. */
export type PlaceState = 'open' | 'locked' | 'gone' | 'unseen' | 'unknown';

type Ruling = (match: Match, now: number) => Step<unknown>;

const RULINGS: Readonly<Record<PlaceState, Ruling>> = {
  open: expire,
  locked: (match, now) => setLocked(holdClock(match, now), true, now),
  gone: (match, now) => end(match, { reason: 'gone' }, now),
  unseen: (match, now) => ok(holdClock(match, now)),
  unknown: () => fail('stale'),
};

export interface SweeperParts {
  readonly storage: SweepStorage;
  readonly presence: Presence;
  readonly matches: MatchService;
  readonly opponent: Opponent;
  readonly groups: GroupService;
  readonly steward: Steward;
  readonly shards: Shards;
  readonly log: Log;
  readonly checkPlace: (match: Match) => Promise<PlaceState>;
  /** Whether its board has ever settled on this version. */
  readonly wasShown: (match: Match) => Promise<boolean>;
  readonly isShowing: (match: Match | Group) => boolean;
  readonly show: (match: Match | Group) => void;
}

/** A loss on time, or a turn in a duel that its player has yet to see, is worth a new message. */
export const isNews = (match: Match): boolean =>
  match.ending?.reason === 'clock' ||
  (isHeld(match) && isBetweenMembers(match) && !isPrivate(match));

/** Gives one round of upkeep: deadlines, moves that the computer owes, and boards left behind. */
export function createSweeper(parts: SweeperParts): () => Promise<void> {
  const { storage, matches, opponent, shards, log } = parts;

  /** A match that throws is found again next round, and holds up no other. */
  async function each<Found extends Match | Group>(
    found: readonly Found[],
    tend: (match: Found) => Promise<void>,
  ): Promise<void> {
    for (const match of found) {
      await tend(match).catch((error: unknown) =>
        log.error({ error, match: match.id }, 'A match could not be swept'),
      );
    }
  }

  /** Nobody loses on time who could not see their board, or play on it. */
  async function rulingOn(match: Match): Promise<Ruling> {
    if (!isTimed(match)) return expire;
    const isShowing = parts.isShowing(match);
    if (awaitsBoard(match)) return isShowing ? RULINGS.unknown : expire;
    if (match.clocks || (await parts.wasShown(match)))
      return RULINGS[await parts.checkPlace(match)];
    return isShowing ? RULINGS.unknown : RULINGS.unseen;
  }

  async function enforce(match: Match): Promise<void> {
    const ruling = await rulingOn(match);
    const ruled = await matches.change(match, (it, now) =>
      it.revision === match.revision ? ruling(it, now) : fail('stale'),
    );
    if (ruled.ok && (ruled.value.ending || !ruled.value.locked)) parts.show(ruled.value);
  }

  /** In line with the votes, which would otherwise win every race for the row. */
  async function closePoll(match: Match): Promise<void> {
    const expired = await matches.changeTogether(match, expirePoll);
    if (expired.ok) parts.show(expired.value);
  }

  return async () => {
    // Deadlines are enforced here alone, and only up to a moment when players could reach us.
    const presentAt = await parts.presence.check(shards);
    if (presentAt === null) return;

    // Side by side, since each may wait for Discord.
    const due = await storage.overdue(shards, presentAt);
    await Promise.all(due.map((match) => each([match], pollOf(match) ? closePoll : enforce)));
    for (const match of await storage.computerToMove(shards)) opponent.wake(match);

    const { overdue, untended, unshown } = await storage.groups(shards, presentAt);
    await each(overdue, async (group) => {
      const expired = await parts.groups.change(group, expireGroup);
      if (expired.ok) parts.show(expired.value);
    });
    for (const { id } of [...overdue, ...untended]) void parts.steward.tend(id);

    await each([...(await storage.unshown(shards)), ...unshown], async (match) => {
      if (parts.isShowing(match)) return;
      await storage.spendRepair(match.id);
      // A move may have started an animation meanwhile, whose frames a repair would cut short.
      if (!parts.isShowing(match)) parts.show(match);
    });
  };
}
