import type { Log } from '../core/log.js';
import { expire } from './lifecycle.js';
import type { Match } from './match.js';
import type { Opponent } from './opponent.js';
import { createPresence, type PresenceParts } from './presence.js';
import type { MatchService } from './service.js';

export interface SweeperParts extends PresenceParts {
  readonly matches: MatchService;
  readonly opponent: Opponent;
  readonly log: Log;
  readonly isShowing: (match: Match) => boolean;
  readonly show: (match: Match) => void;
}

/** Gives one round of upkeep: deadlines, moves that the computer owes, and boards left behind. */
export function createSweeper(parts: SweeperParts): () => Promise<void> {
  const { storage, matches, opponent, shards, log } = parts;
  const checkPresence = createPresence(parts);

  /** A match that throws is found again next round, and holds up no other. */
  async function each(
    found: readonly Match[],
    tend: (match: Match) => Promise<void>,
  ): Promise<void> {
    for (const match of found) {
      await tend(match).catch((error: unknown) =>
        log.error({ error, match: match.id }, 'A match could not be swept'),
      );
    }
  }

  return async () => {
    // Deadlines are enforced here alone, and only up to a moment when players could reach us.
    const presentAt = await checkPresence();
    if (presentAt === null) return;

    await each(await storage.overdue(shards, presentAt), async (match) => {
      const expired = await matches.change(match, expire);
      if (expired.ok) parts.show(expired.value);
    });
    for (const match of await storage.computerToMove(shards)) opponent.wake(match);
    await each(await storage.unshown(shards), async (match) => {
      if (parts.isShowing(match)) return;
      await storage.spendRepair(match.id);
      // A move may have started an animation meanwhile, whose frames a repair would cut short.
      if (!parts.isShowing(match)) parts.show(match);
    });
  };
}
