import { stateOf, type Match } from '../match/match.js';
import type { BoardView } from './boards/view.js';
import type { Frame } from './frames.js';
import type { Look } from './look.js';
import type { Outgoing } from './message.js';

/** `move` animates the last move or the ending. `still` goes straight to the position. */
export type Motion = 'move' | 'still';

/** A saved match that a board is to show, and all that is derived from it. */
export interface Target {
  readonly match: Match;
  /** The way there, ending on the still. */
  readonly frames: readonly Frame[];
  readonly still: Frame;
  /** Every frame has the same words, so they are made once for each look. */
  readonly words: (look: Look) => Outgoing;
}

export function targetOf(view: BoardView, match: Match, motion: Motion): Target {
  const state = stateOf(view.game, match);
  const still = view.still(match, state);
  let worded: { look: Look; words: Outgoing } | undefined;
  return {
    match,
    still,
    frames: [...(motion === 'move' ? view.lead(match, state) : []), still],
    words(look) {
      if (worded?.look !== look) worded = { look, words: view.message(match, state, look) };
      return worded.words;
    },
  };
}
