import type { Log } from '../core/log.js';
import { fail, ok } from '../core/result.js';
import { SECOND } from '../core/time.js';
import { awaitsBoard, holdClock, isHeld, isTimed } from './clocks.js';
import { isGroup, type Group } from './groups/group.js';
import { startClock } from './lifecycle.js';
import type { Match } from './match.js';
import { ErasedMatch, type MatchService } from './service.js';

/** A board counts down to the soonest that time can run out. This much too soon is worth an edit. */
const MOST_DRIFT = 5 * SECOND;

/** A slow write or a lost frame is `brief`. A board that did not get through is `lasting`. */
export type Delay = 'brief' | 'lasting';

/** Starts and holds the mover's clock, by what becomes of their board. */
export interface Timekeeper {
  readonly onShown: (subject: Match | Group) => void;
  readonly onDelayed: (subject: Match | Group, delay: Delay) => void;
}

export function createTimekeeper(parts: {
  readonly matches: MatchService;
  readonly show: (match: Match) => void;
  readonly log: Log;
}): Timekeeper {
  const { matches, show, log } = parts;

  async function start(match: Match): Promise<void> {
    if (!awaitsBoard(match)) return;
    const started = await matches.change(match, (it, now) => startClock(it, match.version, now));
    if (!started.ok || match.timeLimit.kind !== 'clock') return;
    const drift = (started.value.deadline ?? 0) - (match.deadline ?? 0);
    if (isHeld(match) || drift > MOST_DRIFT) show(started.value);
  }

  async function hold(match: Match, delay: Delay): Promise<void> {
    if (delay === 'brief' && match.timeLimit.kind === 'idle') return;
    const held = await matches.change(match, (it, now) => {
      const isUnseen = it.version === match.version && !it.clocks?.isRunning;
      return isUnseen && isTimed(it) && !isHeld(it) ? ok(holdClock(it, now)) : fail('stale');
    });
    // The board of this save is the one that starts the clock.
    if (held.ok) show(held.value);
  }

  function attempt({ id }: Match, work: Promise<void>): void {
    work.catch((error: unknown) => {
      // The sweeper looks at the board again before anyone loses.
      if (!(error instanceof ErasedMatch))
        log.warn({ error, match: id }, 'A clock was not started or held');
    });
  }

  return {
    onShown(subject) {
      if (!isGroup(subject)) attempt(subject, start(subject));
    },
    onDelayed(subject, delay) {
      if (!isGroup(subject)) attempt(subject, hold(subject, delay));
    },
  };
}
