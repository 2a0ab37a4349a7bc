import type { Subcommand } from '../../src/discord/interactions/command.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { attemptOf, dailyDoorway, playDaily, type DailyPuzzle } from '../shared/daily.js';
import { OTHELLO_MOVES, SQUARE_OPTION, suggestMovesIn } from './move.js';

export const ENDGAME_OF_THE_DAY: DailyPuzzle<OthelloSetup> = {
  moves: OTHELLO_MOVES,
  async make({ pool, random }) {
    const puzzle = await pool.run('othelloPuzzle', { seed: random(2 ** 32) }, { lane: 'live' });
    return { opening: puzzle.moves.map(formatSquare), solution: formatSquare(puzzle.solution) };
  },
};

export const daily: Subcommand = {
  name: 'daily',
  description: 'command.othello.daily',
  answer: 'private',
  options: [SQUARE_OPTION],
  doorways: [dailyDoorway(ENDGAME_OF_THE_DAY)],
  moveOption: 'square',
  run: (interaction, context) =>
    playDaily(interaction, context, ENDGAME_OF_THE_DAY, interaction.options.getString('square')),
  suggest: async (interaction, context) =>
    suggestMovesIn(interaction, await attemptOf(context, othello, interaction.user.id)),
};
