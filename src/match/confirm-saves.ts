import { isDeepStrictEqual } from 'node:util';
import { SECOND } from '../core/time.js';
import { messageOf } from '../core/user-error.js';
import type { Match } from './match.js';
import type { MatchStorage } from './storage.js';

/** The database went away during a save, which may or may not have been committed. */
export class UnsureSave extends Error {
  override readonly name = 'UnsureSave';
}

/** For a save and its check together, so that the player hears inside Discord's 3 seconds. */
const PATIENCE_MS = 2.5 * SECOND;

/** What a change did, without what the store adds to it. */
const changeIn = ({
  mode,
  version,
  movedAt,
  moves,
  seats,
  assisted,
  locked,
  ending,
}: Match): unknown => ({
  mode,
  version,
  movedAt,
  moves,
  seats,
  assisted,
  locked,
  ending: ending && [ending.reason, ending.winner, ending.at],
});

/** A commit can succeed and its answer be lost, so a failed write is checked before it is believed. */
export function confirmSaves(storage: MatchStorage): MatchStorage {
  function readBy(deadline: number, id: string): Promise<Match | null> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, Math.max(0, deadline - performance.now()));
      storage
        .get(id)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** Call it as the write begins. It gives the handler for that write's failure. */
  function confirm<Setup>(
    wanted: Match<Setup>,
    revision: number,
  ): (failure: unknown) => Promise<Match<Setup>> {
    const deadline = performance.now() + PATIENCE_MS;
    return async (failure) => {
      const unsure = new UnsureSave(
        `A save failed, and its outcome is unknown: ${messageOf(failure)}`,
      );
      const found = await readBy(deadline, wanted.id).catch(() => Promise.reject(unsure));
      if (found === null || found.revision < revision) throw failure;
      // If later saves have come since, there is no telling whether this one is among them.
      if (!isDeepStrictEqual(changeIn(found), changeIn(wanted))) throw unsure;
      return found as Match<Setup>;
    };
  }

  return {
    ...storage,
    insert(match) {
      const check = confirm(match, match.revision);
      return storage.insert(match).catch((error: unknown) => check(error).then(() => true));
    },
    save(previous, next) {
      const check = confirm(next, previous.revision + 1);
      return storage.save(previous, next).catch(check);
    },
  };
}
