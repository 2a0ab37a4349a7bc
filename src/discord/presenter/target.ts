import { stateOf, type Match } from '../../match/match.js';
import type { BoardView } from './view.js';
import type { Frame } from './frames.js';
import type { Style } from '../messages/style.js';
import type { Outgoing } from '../messages/message.js';

/** `move` animates the last move or the ending. `still` goes straight to the position. */
export type Motion = 'move' | 'still';

/** A saved match that a board is to show, and all that is derived from it. */
export interface Target {
  readonly match: Match;
  /** The way there, ending on the still. */
  readonly frames: readonly Frame[];
  readonly still: Frame;
  /** Every frame has the same words, so they are made once for each look. */
  readonly words: (style: Style) => Outgoing;
}

export function targetOf(view: BoardView, match: Match, motion: Motion): Target {
  const state = stateOf(view.game, match);
  const still = view.still(match, state);
  let worded: { style: Style; words: Outgoing } | undefined;
  return {
    match,
    still,
    frames: [...(motion === 'move' ? view.lead(match, state) : []), still],
    words(style) {
      if (worded?.style !== style) worded = { style, words: view.message(match, state, style) };
      return worded.words;
    },
  };
}
