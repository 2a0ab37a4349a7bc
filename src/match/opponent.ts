import { setTimeout as sleep } from 'node:timers/promises';
import { forGame, type Game } from '../core/game.js';
import type { Skill } from '../core/levels.js';
import type { Log } from '../core/log.js';
import { ok } from '../core/result.js';
import { move, type Step } from './lifecycle.js';
import { isComputerToMove, isMoveOwed, skillOf, stateOf, type Match } from './match.js';
import { pollOf } from './modes.js';
import { ErasedMatch, type MatchService } from './service.js';
import type { Losses } from './vote/poll.js';
import { closeIfForced, playChosen } from './vote/turn.js';

/** How the computer plays one game. */
export interface Brain<Setup = unknown, State = unknown, View = unknown> {
  readonly game: Game<Setup, State>;
  /** A wait before each move, in frames, where moves would otherwise come too fast to follow. */
  readonly pauseFrames: number;
  /** All that the computer may know. It is given nothing else, so it cannot read a secret. */
  view(state: State, setup: Setup): View;
  /** `skill` is null for a seat that was given none. */
  choose(view: View, skill: Skill | null): Promise<string>;
  /** For a game that a channel can vote on: what each move would give away. */
  judge?(view: View): Promise<Losses>;
}

export interface Opponent {
  /** Makes any move that we owe: the computer's, or the one that a channel chose. Safe to call at any time, and twice. */
  wake(match: Match): void;
  /** Takes no more work. A move left unmade is found again in the database at the next start. */
  stop(): void;
}

type Owed = (match: Match, now: number) => Step<unknown, { readonly illegal: unknown }>;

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

  // In both, the version drops an answer that an undo or a resignation has overtaken.

  async function reply(brain: Brain, view: unknown, match: Match): Promise<Owed> {
    const [text] = await Promise.all([
      brain.choose(view, skillOf(match.seats[match.turn ?? 0])),
      sleep(brain.pauseFrames * frameGapMs, undefined, { ref: false }),
    ]);
    return (it, now) => move(brain.game, it, { text, by: null, version: match.version }, now);
  }

  async function count(brain: Brain, view: unknown, match: Match): Promise<Owed> {
    const losses = (pollOf(match)?.ballots.length && (await brain.judge?.(view))) || {};
    return (it, now) => playChosen(brain.game, it, { version: match.version, losses }, now);
  }

  async function play(match: Match): Promise<void> {
    const brain = forGame(brains, match.game);
    const view = brain.view(stateOf(brain.game, match), match.setup);
    const step = await (isComputerToMove(match) ? reply : count)(brain, view, match);
    if (stopped) return;
    const moved = await matches.change(match, (it, now) => {
      const next = step(it, now);
      return next.ok ? ok(closeIfForced(brain.game, next.value, now)) : next;
    });
    if (moved.ok) {
      onMoved(moved.value);
      wake(moved.value);
    } else if (typeof moved.problem.cause !== 'string') {
      throw new Error(`The computer chose an illegal move in ${match.game}`);
    }
  }

  function wake(match: Match): void {
    const task = `${match.id}:${match.version}`;
    if (stopped || !isMoveOwed(match) || thinking.has(task)) return;
    thinking.add(task);
    play(match)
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
