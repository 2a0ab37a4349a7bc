// Which sounds a change to a match makes, and when.

import { seatOf, stateOf, type Match } from '../../match/match.js';
import type { GameEntry } from '../entry.js';
import type { Sound } from './soundboard.js';

/** If both sides are listening, the win is what they hear. */
export function soundsOf(
  entry: GameEntry,
  previous: Match | null,
  match: Match,
  listenerIds: readonly string[],
): Sound[] {
  const hasMoved = match.moves.length > (previous?.moves.length ?? 0);
  const ofMove = (hasMoved && entry.sounds?.(stateOf(entry.game, match))) || [];
  const winner = previous?.ending ? null : (match.ending?.winner ?? null);
  if (winner === null) return ofMove;
  return [...ofMove, listenerIds.some((id) => seatOf(match, id) === winner) ? 'win' : 'loss'];
}

type Cue = () => void;

/** A run of the computer's moves must not be heard long after it was seen. */
const MOST_WAITING = 3;

/** Runs each match's cues `gapMs` apart: `after` those that wait, or at once and `instead` of them. */
export type Pacer = (matchId: string, cues: readonly Cue[], when: 'after' | 'instead') => void;

export function createPacer(gapMs: number): Pacer {
  const queues = new Map<string, Cue[]>();

  function advance(matchId: string, queue: Cue[]): void {
    if (queues.get(matchId) !== queue) return;
    const cue = queue.shift();
    if (cue === undefined) return void queues.delete(matchId);
    cue();
    setTimeout(advance, gapMs, matchId, queue).unref();
  }

  return (matchId, cues, when) => {
    const waiting = queues.get(matchId);
    if (cues.length === 0) return;
    if (waiting && when === 'after') {
      waiting.push(...cues);
      waiting.splice(0, waiting.length - MOST_WAITING);
      return;
    }
    const queue = [...cues];
    queues.set(matchId, queue);
    advance(matchId, queue);
  };
}
