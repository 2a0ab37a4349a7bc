import type { HistoryView } from '../../src/discord/entry.js';
import { colourAt, othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { countDiscs } from '../../src/games/othello/rules.js';
import { stateOf } from '../../src/match/match.js';
import { OTHELLO_CONTROLS, studyButtons } from './board/controls.js';
import { ggfOf } from './record.js';

export const OTHELLO_HISTORY: HistoryView<OthelloSetup> = {
  score: (t, match, seat) =>
    t('history.as', {
      colour: t(`othello.${colourAt(seat)}`),
      score: t('othello.score', countDiscs(stateOf(othello, match).position.cells)),
    }),
  buttons: studyButtons,
  replayId: ({ id }) => OTHELLO_CONTROLS.replay.id({ match: id }),
  archive: { extension: 'ggf', format: ggfOf },
};
