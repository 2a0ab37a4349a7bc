import type { SlashCommand } from '../src/discord/command.js';
import { mastermind } from '../src/games/mastermind/game.js';
import { guess } from './mastermind/guess.js';
import { padControls } from './mastermind/pad.js';
import { rematch } from './mastermind/rematch.js';
import { start, startInThread } from './mastermind/start.js';
import { coachControls, coachSubcommands } from './mastermind/coach.js';
import { daily } from './mastermind/daily.js';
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
    ...coachSubcommands,
  ],
  controls: [startInThread, rematch, ...padControls, ...coachControls],
};
