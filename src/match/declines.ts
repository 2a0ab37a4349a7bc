import { HOUR } from '../core/time.js';
import { seatedMembers, type Terms } from './match.js';
import type { MatchStorage } from './storage.js';

const MUTED_FOR = HOUR;

/** The terms, muted if their guest has lately declined their host, in any game or place. */
export async function heedDeclines<Setup>(
  storage: MatchStorage,
  terms: Terms<Setup>,
  now: number,
): Promise<Terms<Setup>> {
  const { hostId } = terms;
  const guestId = seatedMembers(terms).find((id) => id !== hostId);
  if (hostId === null || guestId === undefined) return terms;
  const isMuted = (await storage.unplayedBetween(hostId, guestId)).some(
    ({ hostId: host, ending }) =>
      host === hostId && ending?.reason === 'declined' && now - ending.at < MUTED_FOR,
  );
  return isMuted ? { ...terms, isMuted } : terms;
}
