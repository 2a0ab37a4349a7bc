import { setTimeout as sleep } from 'node:timers/promises';
import { forGame, type Game } from '../core/game.js';
import type { Skill } from '../core/levels.js';
import type { Log } from '../core/log.js';
import { move } from './lifecycle.js';
import { isComputerToMove, skillOf, stateOf, type Match } from './match.js';
import { ErasedMatch, type MatchService } from './service.js';

/** How the computer plays one game. */
export interface Brain<Setup = unknown, State = unknown, View = unknown> {
  readonly game: Game<Setup, State>;
  /** A wait before each move, in frames, where moves would otherwise come too fast to follow. */
  readonly pauseFrames: number;
  /** All that the computer may know. It is given nothing else, so it cannot read a secret. */
  view(state: State, setup: Setup): View;
  /** `skill` is null for a seat that was given none. */
  choose(view: View, skill: Skill | null): Promise<string>;
}

export interface Opponent {
  /** Starts thinking if it is the computer's move. Safe to call at any time, and twice. */
  wake(match: Match): void;
  /** Takes no more work. A move left unmade is found again in the database at the next start. */
  stop(): void;
}

export function createOpponent(parts: {
  readonly brains: readonly Brain[];
  readonly matches: MatchService;
  readonly frameGapMs: number;
  readonly onMoved: (match: Match) => void;
  readonly log: Log;
}): Opponent {
  const { brains, matches, frameGapMs, onMoved, log } = parts;
  const thinking = new Set<string>();
  let stopped = false;

  async function reply(match: Match): Promise<void> {
    const brain = forGame(brains, match.game);
    const skill = skillOf(match.seats[match.turn ?? 0]);
    const [text] = await Promise.all([
      brain.choose(brain.view(stateOf(brain.game, match), match.setup), skill),
      sleep(brain.pauseFrames * frameGapMs, undefined, { ref: false }),
    ]);
    if (stopped) return;
    // The version drops an answer that an undo or a resignation has overtaken.
    const attempt = { text, by: null, version: match.version };
    const moved = await matches.change(match, (current, now) =>
      move(brain.game, current, attempt, now),
    );
    if (moved.ok) {
      onMoved(moved.value);
      wake(moved.value);
    } else if (typeof moved.problem.cause !== 'string') {
      throw new Error(`The computer chose an illegal move in ${match.game}`);
    }
  }

  function wake(match: Match): void {
    const task = `${match.id}:${match.version}`;
    if (stopped || !isComputerToMove(match) || thinking.has(task)) return;
    thinking.add(task);
    reply(match)
      .catch((error: unknown) => {
        if (stopped || error instanceof ErasedMatch) return;
        log.error({ error, match: match.id }, 'The computer could not move');
      })
      .finally(() => thinking.delete(task));
  }

  return {
    wake,
    stop() {
      stopped = true;
    },
  };
}
