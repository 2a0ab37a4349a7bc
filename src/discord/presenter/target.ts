import { stateOf, type Match } from '../../match/match.js';
import type { Outgoing } from '../messages/message.js';
import { fit, type Style } from '../messages/style.js';
import type { Frame } from './frames.js';
import type { BoardView } from './view.js';

/** `move` animates the last move or the ending. `still` goes straight to the position. */
export type Motion = 'move' | 'still';

/** A saved match that a board is to show, and all that is derived from it. */
export interface Target {
  readonly match: Match;
  readonly style: Style;
  /** The way there, ending on the still. */
  readonly frames: readonly Frame[];
  /** Every frame has the same words. Null is the still. */
  message(frame: Frame | null): Outgoing;
}

export function targetOf(view: BoardView, match: Match, motion: Motion, style: Style): Target {
  const state = stateOf(view.game, match);
  const still = view.still(match, state);
  const words = view.message(match, state, style);
  return {
    match,
    style,
    frames: [...(motion === 'move' ? view.lead(match, state) : []), still],
    message: (frame) => fit(style, words, (frame ?? still).draw),
  };
}
