import type { HistoryView } from '../../src/discord/entry.js';
import { button } from '../../src/discord/interactions/control.js';
import type { MastermindSetup } from '../../src/games/mastermind/game.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';

/** The final board shows every row, so there is nothing for a replay to add. */
export const MASTERMIND_HISTORY: HistoryView<MastermindSetup> = {
  score: (t, { moves }) => t('history.guesses', { count: moves.length }),
  buttons: (t, { id }) => [
    button(t('coach.button.review'), MASTERMIND_CONTROLS.review.id({ match: id })),
  ],
};
