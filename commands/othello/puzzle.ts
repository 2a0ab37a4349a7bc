import type { Subcommand } from '../../src/discord/interactions/command.js';
import { othello } from '../../src/games/othello/game.js';
import { THEMES } from '../../src/games/othello/practice/topics.js';
import { openPuzzleOf, puzzleSubcommand } from '../shared/practice/puzzles.js';
import { OTHELLO_MOVES, SQUARE_OPTION, suggestMovesIn } from './move.js';

export const puzzle: Subcommand = {
  ...puzzleSubcommand(
    OTHELLO_MOVES,
    'command.othello.puzzle',
    SQUARE_OPTION,
    THEMES.map((value) => ({ value, label: (t) => t(`topic.${value}`) })),
  ),
  suggest: async (interaction, context) =>
    suggestMovesIn(interaction, await openPuzzleOf(context, othello, interaction.user.id)),
};
