import type { Rate } from '../core/allowance.js';
import type { MatchService } from '../match/service.js';

/** Each tap waits for Discord to answer the last, so a person who is playing stays far below this. */
export const FLOOD_RATE: Rate = { burst: 60, perSecond: 3 };

/** Ends the handling of a request that was let through in case it was a move, and was not one. */
export class NotAMove extends Error {}

/** Calls `onMove` for each move that is saved in a running match. */
export function noticingMoves(matches: MatchService, onMove: () => void): MatchService {
  return {
    ...matches,
    async change(match, step) {
      const changed = await matches.change(match, step);
      if (changed.ok && changed.value.moves.length > match.moves.length) onMove();
      return changed;
    },
  };
}

/** For a member who is flooding: a running match takes their move, and all else throws `NotAMove`. */
export function movesOnly(matches: MatchService): MatchService {
  return {
    ...matches,
    async inSlot(game, slot) {
      const match = await matches.inSlot(game, slot);
      if (match?.ending) throw new NotAMove();
      return match;
    },
    open: () => Promise.reject(new NotAMove()),
    // A move takes its turn with it, but a vote can be changed without end.
    changeTogether: () => Promise.reject(new NotAMove()),
    async change(match, step) {
      const changed = await matches.change(match, step);
      if (!changed.ok) throw new NotAMove();
      return changed;
    },
  };
}
