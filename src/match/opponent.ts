import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../core/game.js';
import type { Log } from '../core/log.js';
import { move } from './lifecycle.js';
import { isComputerToMove, stateOf, type Match } from './match.js';
import { ErasedMatch, type MatchService } from './service.js';

/** How the computer plays one game. */
export interface Brain<Setup = unknown, State = unknown> {
  readonly game: Game<Setup, State>;
  /** A wait before each move, where moves would otherwise come too fast to follow. */
  readonly pauseMs: number;
  choose(state: State, level: string | undefined): Promise<string>;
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
  readonly onMoved: (match: Match) => void;
  readonly log: Log;
}): Opponent {
  const { brains, matches, onMoved, log } = parts;
  const thinking = new Set<string>();
  let stopped = false;

  async function reply(match: Match): Promise<void> {
    const brain = brains.find(({ game }) => game.name === match.game);
    const player = match.turn === null ? null : match.seats[match.turn];
    if (brain === undefined || player?.kind !== 'computer') {
      throw new Error(`The computer cannot move in this ${match.game} match`);
    }
    const [text] = await Promise.all([
      brain.choose(stateOf(brain.game, match), player.level),
      sleep(brain.pauseMs, undefined, { ref: false }),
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
