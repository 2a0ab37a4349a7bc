import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { othello } from '../../src/games/othello/game.js';
import { challengeControls } from './challenge.js';
import { daily } from './daily.js';
import { hint, tapHint } from './hint.js';
import { pickGame } from './coach/import.js';
import { move, tapMove } from './move.js';
import { exportGame, recordControls, replay } from './record.js';
import { review, reviewControls } from './review.js';
import { start, startInThread } from './start.js';
import { undo, undoControls } from './undo.js';
import { boardSubcommand } from '../shared/board/subcommand.js';
import { resignSubcommand } from '../shared/resign.js';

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
