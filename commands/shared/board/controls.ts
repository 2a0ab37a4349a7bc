import { defineControl } from '../../../src/discord/interactions/control.js';

/** The controls that sit on boards. The handlers are in commands/. */

export const RESIGN = defineControl('resign', 'match');

export const OTHELLO_MOVE = defineControl('othello-move', 'match', 'version', 'square');
export const OTHELLO_ACCEPT = defineControl('othello-accept', 'match');
export const OTHELLO_DECLINE = defineControl('othello-decline', 'match');
export const OTHELLO_UNDO = defineControl('othello-undo', 'match', 'version');
export const OTHELLO_HINT = defineControl('othello-hint', 'match');
export const OTHELLO_REVIEW = defineControl('othello-review', 'match');
export const OTHELLO_REPLAY = defineControl('othello-replay', 'match');
export const OTHELLO_EXPORT = defineControl('othello-export', 'match');
export const OTHELLO_REMATCH = defineControl('othello-rematch', 'match');

export const MASTERMIND_PAD = defineControl('mastermind-pad', 'match');
export const MASTERMIND_HINT = defineControl('mastermind-hint', 'match');
export const MASTERMIND_REVIEW = defineControl('mastermind-review', 'match');
export const MASTERMIND_REMATCH = defineControl('mastermind-rematch', 'match');
