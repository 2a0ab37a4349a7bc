import { replyPrivately } from '../../src/discord/interactions/replies.js';
import { othello } from '../../src/games/othello/game.js';
import { stateOf } from '../../src/match/match.js';
import { onMatchTap } from '../shared/find.js';
import { OTHELLO_CONTROLS } from './board/controls.js';
import { describeDiscs } from './board/frames.js';

export const tapSquares = onMatchTap(othello, OTHELLO_CONTROLS.squares, (tap, { t }, match) =>
  replyPrivately(tap, describeDiscs(t, stateOf(othello, match).position.cells)),
);
