import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { MastermindSetup } from '../../src/games/mastermind/game.js';
import { CLASSIC, randomCode } from '../../src/games/mastermind/rules.js';
import { dailyDoorway, playDaily, type DailyPuzzle } from '../shared/daily.js';
import { CODE_OPTION, GUESSES } from './guess.js';

export const CODE_OF_THE_DAY: DailyPuzzle<MastermindSetup> = {
  moves: GUESSES,
  make: ({ random }) => ({ variant: CLASSIC, secret: randomCode(CLASSIC, random) }),
};

export const daily: Subcommand = {
  name: 'daily',
  description: 'command.mastermind.daily',
  answer: 'private',
  options: [CODE_OPTION],
  doorways: [dailyDoorway(CODE_OF_THE_DAY)],
  moveOption: 'code',
  run: (interaction, context) =>
    playDaily(interaction, context, CODE_OF_THE_DAY, interaction.options.getString('code')),
};
