import type { Log } from '../core/log.js';
import { SECOND } from '../core/time.js';
import { awaitsBoard, dueAt } from './clocks.js';
import { isGroup, type Group } from './groups/group.js';
import { startClock } from './lifecycle.js';
import type { Match } from './match.js';
import { ErasedMatch, type MatchService } from './service.js';

/** A board counts down to the soonest that time can run out. This much too soon is worth an edit. */
const MOST_DRIFT = 5 * SECOND;

/** Gives the handler for a board that has been shown, which starts the mover's whole-game clock. */
export function createTimekeeper(parts: {
  readonly matches: MatchService;
  readonly show: (match: Match) => void;
  readonly log: Log;
}): (shown: Match | Group) => void {
  async function start(match: Match): Promise<void> {
    if (!awaitsBoard(match)) return;
    const started = await parts.matches.change(match, (it, now) =>
      startClock(it, match.version, now),
    );
    if (started.ok && (dueAt(started.value) ?? 0) - (dueAt(match) ?? 0) > MOST_DRIFT) {
      parts.show(started.value);
    }
  }

  return (shown) => {
    if (isGroup(shown)) return;
    start(shown).catch((error: unknown) => {
      // The board is shown afresh when the database is back, which starts the clock then.
      if (!(error instanceof ErasedMatch))
        parts.log.warn({ error, match: shown.id }, 'A clock was not started');
    });
  };
}
