import type { SlashCommand } from '../src/discord/command.js';
import { mastermind } from '../src/games/mastermind/game.js';
import { challenge, challengeControls } from './mastermind/challenge.js';
import { daily } from './mastermind/daily.js';
import { guess } from './mastermind/guess.js';
import { hint, hintControls } from './mastermind/hint.js';
import { padControls } from './mastermind/pad.js';
import { rematch } from './mastermind/rematch.js';
import { review, tapReview } from './mastermind/review.js';
import { start, startInThread } from './mastermind/start.js';
import { boardSubcommand } from './shared/board.js';
import { resignSubcommand } from './shared/resign.js';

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
