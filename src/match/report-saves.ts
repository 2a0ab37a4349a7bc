import type { Match } from './match.js';
import type { MatchStorage } from './storage.js';

/** Tells of each save that succeeds. A new match has no `previous`. */
export function reportSaves(
  storage: MatchStorage,
  onSaved: (previous: Match | null, match: Match) => void,
): MatchStorage {
  return {
    ...storage,
    async insert(match) {
      const isSaved = await storage.insert(match);
      if (isSaved) onSaved(null, match);
      return isSaved;
    },
    async save(previous, next) {
      const saved = await storage.save(previous, next);
      if (saved !== null) onSaved(previous, saved);
      return saved;
    },
  };
}
