import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import { chosenValue } from '../../../src/discord/interactions/control.js';
import { replyPrivately } from '../../../src/discord/interactions/replies.js';
import { othello, originOf } from '../../../src/games/othello/game.js';
import { START } from '../../../src/games/othello/rules.js';
import { parseSquare } from '../../../src/games/othello/square.js';
import { branch, positionIn } from '../../../src/games/othello/variation.js';
import { mayReview } from '../../shared/coach.js';
import { onMatchTap } from '../../shared/find.js';
import { OTHELLO_CONTROLS } from '../board/controls.js';
import { playOn } from '../play-on.js';
import { exportLine } from '../record.js';
import { gameOf } from '../review.js';
import { explainStart, FROM_OPTION, suggestOpenings } from '../start.js';
import { ANALYSIS, variationIn } from './controls.js';
import { moveAnalysis, openAnalysis } from './show.js';

const NEW_GAME = { start: START, moves: [], at: 0 };

export const analyse: Subcommand = {
  name: 'analyse',
  description: 'command.othello.analyse',
  options: [FROM_OPTION],
  answer: 'private',
  doorways: [
    {
      page: 'game',
      label: 'coach.button.analyse',
      open: (tap, context) => openAnalysis(tap, context, NEW_GAME),
    },
  ],
  suggest: suggestOpenings,
  async run(interaction, context) {
    const from = interaction.options.getString('from');
    if (from === null) return openAnalysis(interaction, context, NEW_GAME);
    const { readSetup } = await import('../../../src/games/othello/read-start.js');
    const setup = readSetup(from);
    if (!setup.ok) return replyPrivately(interaction, explainStart(context.t, setup.problem, from));
    const moves = othello.start(setup.value).plies.map(({ square }) => square);
    const start = originOf(setup.value);
    return openAnalysis(interaction, context, { start, moves, at: moves.length });
  },
};

export const analysisControls: readonly ControlHandler[] = [
  onMatchTap(othello, OTHELLO_CONTROLS.analyse, async (tap, context, match) => {
    if (!(await mayReview(tap, context, match))) return;
    const { start, moves } = gameOf(match);
    await openAnalysis(tap, context, { start, moves, at: moves.length });
  }),
  onTap(ANALYSIS.open, (tap, context, fields) => openAnalysis(tap, context, variationIn(fields))),
  onTap(ANALYSIS.go, (tap, context, fields) => {
    const square = parseSquare(chosenValue(tap) ?? fields.key);
    const variation = variationIn(fields);
    return moveAnalysis(tap, context, square === null ? variation : branch(variation, square));
  }),
  onTap(ANALYSIS.jump, (tap, context, { line }) =>
    moveAnalysis(tap, context, variationIn({ line, at: chosenValue(tap) ?? '0' })),
  ),
  onTap(ANALYSIS.game, (tap, context, fields) => moveAnalysis(tap, context, variationIn(fields))),
  onTap(ANALYSIS.export, (tap, context, fields) => {
    const { start, moves, at } = variationIn(fields);
    return exportLine(tap, context, { start, moves: moves.slice(0, at) });
  }),
  onTap(ANALYSIS.playOn, (tap, context, fields) => {
    const variation = variationIn(fields);
    const line = { start: variation.start, moves: variation.moves.slice(0, variation.at) };
    return playOn(tap, context, line, positionIn(variation).turn ?? 'black');
  }),
];
