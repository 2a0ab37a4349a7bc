import type { Log } from '../core/log.js';
import type { Group } from './groups/group.js';
import { expireGroup } from './groups/lifecycle.js';
import type { GroupService } from './groups/service.js';
import type { Steward } from './groups/steward.js';
import { expire } from './lifecycle.js';
import type { Match } from './match.js';
import type { Opponent } from './opponent.js';
import type { Presence } from './presence.js';
import type { MatchService } from './service.js';
import type { Shards, SweepStorage } from './storage.js';

export interface SweeperParts {
  readonly storage: SweepStorage;
  readonly presence: Presence;
  readonly matches: MatchService;
  readonly opponent: Opponent;
  readonly groups: GroupService;
  readonly steward: Steward;
  readonly shards: Shards;
  readonly log: Log;
  readonly isShowing: (match: Match | Group) => boolean;
  readonly show: (match: Match | Group) => void;
}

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

  return async () => {
    // Deadlines are enforced here alone, and only up to a moment when players could reach us.
    const presentAt = await parts.presence.check(shards);
    if (presentAt === null) return;

    await each(await storage.overdue(shards, presentAt), async (match) => {
      const expired = await matches.change(match, expire);
      if (expired.ok) parts.show(expired.value);
    });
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
