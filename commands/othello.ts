import type { SlashCommand } from '../src/discord/command.js';
import { othello } from '../src/games/othello/game.js';
import { challengeControls } from './othello/challenge.js';
import { daily } from './othello/daily.js';
import { hint, tapHint } from './othello/hint.js';
import { pickGame } from './othello/import.js';
import { move, tapMove } from './othello/move.js';
import { exportGame, recordControls, replay } from './othello/record.js';
import { review, reviewControls } from './othello/review.js';
import { start, startInThread } from './othello/start.js';
import { undo, undoControls } from './othello/undo.js';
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
    hint,
    review,
    replay,
    exportGame,
  ],
  controls: [
    tapMove,
    startInThread,
    ...challengeControls,
    ...undoControls,
    tapHint,
    ...reviewControls,
    pickGame,
    ...recordControls,
  ],
};
