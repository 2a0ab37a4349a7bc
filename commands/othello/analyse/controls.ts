import { type APIButtonComponentWithCustomId as Button } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { packGame } from '../../../src/games/othello/reviewed-game.js';
import type { PlayedLine } from '../../../src/games/othello/starts.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { wasTried } from '../../../src/match/solo.js';

/** A line of play, and how many of its moves are on the board. */
export type Variation = PlayedLine & { readonly at: number };

/** None names a version, since a quick walk taps the board before it is redrawn. */
export const ANALYSIS = {
  open: defineControl('othello-analyse', 'line', 'at'),
  /** A move in the position after `at` moves, so that a second tap is no second move. */
  move: defineControl('othello-try', 'match', 'at', 'move'),
  step: defineControl('othello-walk', 'match', 'by'),
  jump: defineControl('othello-jump', 'match'),
  game: defineControl('othello-game', 'match'),
  playOn: defineControl('othello-from', 'match'),
};

export const analyseButton = (t: Translate, { at, ...line }: Variation): Button =>
  button(
    t('coach.button.analyse'),
    ANALYSIS.open.id({ line: packGame({ ...line, opening: 0 }), at }),
  );

/** For an exercise that is over: it opens where the task was set, with the attempt ahead. */
export function analyseButtons(t: Translate, match: Match, state: OthelloState): Button[] {
  const { plies, position } = state;
  const moves = plies.map(({ square }) => square);
  const at = moves.length - match.moves.length;
  return wasTried(match)
    ? [analyseButton(t, { start: plies[0]?.before ?? position, moves, at })]
    : [];
}
