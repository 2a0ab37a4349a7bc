import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../core/user-error.js';
import type { Match } from './match.js';
import type { MatchStorage } from './storage.js';

/** The database went away during a save, which may or may not have been committed. */
export class UnsureSave extends Error {
  override readonly name = 'UnsureSave';
}

/** What a change did, without what the store adds to it. */
const deedOf = ({ version, movedAt, moves, seats, assisted, locked, ending }: Match): unknown => ({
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
  async function confirm<Setup>(
    wanted: Match<Setup>,
    revision: number,
    failure: unknown,
  ): Promise<Match<Setup>> {
    const unsure = new UnsureSave(
      `A save failed, and its outcome is unknown: ${messageOf(failure)}`,
    );
    const found = await storage.get(wanted.id).catch(() => Promise.reject(unsure));
    if (found === null || found.revision < revision) throw failure;
    // If later saves have come since, there is no telling whether this one is among them.
    if (!isDeepStrictEqual(deedOf(found), deedOf(wanted))) throw unsure;
    return found as Match<Setup>;
  }

  return {
    ...storage,
    insert: (match) =>
      storage
        .insert(match)
        .catch((error: unknown) => confirm(match, match.revision, error).then(() => true)),
    save: (previous, next) =>
      storage
        .save(previous, next)
        .catch((error: unknown) => confirm(next, previous.revision + 1, error)),
  };
}
