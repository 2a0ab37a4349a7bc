import type { Repliable } from '../src/discord/interactions/replies.js';

const MOVE_OPTIONS = ['square', 'code'];
const MOVE_CONTROLS = /^(othello-move:|mastermind-key:.*:submit$)/;

/** Whether a request carries a move or a guess, which the flood limit must not stand in the way of. */
export function carriesMove(request: Repliable): boolean {
  if (!request.isChatInputCommand()) return MOVE_CONTROLS.test(request.customId);
  return MOVE_OPTIONS.some((name) => request.options.get(name) !== null);
}
