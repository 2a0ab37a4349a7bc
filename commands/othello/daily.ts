import type { Subcommand } from '../../src/discord/interactions/command.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { stateOf } from '../../src/match/match.js';
import { findAttempt, playDaily, type DailyPuzzle } from '../shared/daily.js';
import { OTHELLO_MOVES, suggestMoves } from './move.js';

const ENDGAME_OF_THE_DAY: DailyPuzzle<OthelloSetup> = {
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
  options: [
    { type: 'string', name: 'square', description: 'command.othello.move.square', suggests: true },
  ],
  moveOption: 'square',
  run: (interaction, context) =>
    playDaily(interaction, context, ENDGAME_OF_THE_DAY, interaction.options.getString('square')),
  async suggest(interaction, context) {
    const match = await findAttempt(context, othello, interaction.user.id);
    if (match === null || match.ending !== null) return interaction.respond([]);
    return suggestMoves(interaction, stateOf(othello, match).position);
  },
};
