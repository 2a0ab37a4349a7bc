import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { challenge, challengeControls } from './challenge.js';
import { daily } from './daily.js';
import { guess } from './guess.js';
import { hint, hintControls } from './hint.js';
import { padControls } from './pad.js';
import { rematch } from './rematch.js';
import { review, tapReview } from './review.js';
import { start, startInThread } from './start.js';
import { boardSubcommand } from '../shared/board/subcommand.js';
import { resignSubcommand } from '../shared/resign.js';

export const mastermindCommand: SlashCommand = {
  name: 'mastermind',
  description: 'command.mastermind',
  subcommands: [
    guess,
    start,
    daily,
    boardSubcommand(mastermind, 'command.mastermind.board'),
    resignSubcommand(mastermind, 'command.mastermind.resign'),
    challenge,
    hint,
    review,
  ],
  controls: [
    startInThread,
    rematch,
    ...padControls,
    ...challengeControls,
    ...hintControls,
    tapReview,
  ],
};
