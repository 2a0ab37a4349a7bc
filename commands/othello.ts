import type { SlashCommand } from '../src/discord/command.js';
import { othello } from '../src/games/othello/game.js';
import { challengeControls } from './othello/challenge.js';
import { move, tapMove } from './othello/move.js';
import { start, startInThread } from './othello/start.js';
import { undo, undoControls } from './othello/undo.js';
import { coachControls, coachSubcommands } from './othello/coach.js';
import { daily } from './othello/daily.js';
import { boardSubcommand } from './shared/board.js';
import { resignSubcommand } from './shared/resign.js';

export const othelloCommand: SlashCommand = {
  name: 'othello',
  description: 'command.othello',
  subcommands: [
    move,
    start,
    daily,
    boardSubcommand(othello, 'command.othello.board'),
    undo,
    resignSubcommand(othello, 'command.othello.resign'),
    ...coachSubcommands,
  ],
  controls: [tapMove, startInThread, ...challengeControls, ...undoControls, ...coachControls],
};
