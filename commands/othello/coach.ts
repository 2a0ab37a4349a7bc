import type { ControlHandler, Subcommand } from '../../src/discord/command.js';
import { hint, tapHint } from './hint.js';
import { pickGame } from './import.js';
import { exportGame, recordControls, replay } from './record.js';
import { review, reviewControls } from './review.js';

export const coachSubcommands: readonly Subcommand[] = [hint, review, replay, exportGame];
export const coachControls: readonly ControlHandler[] = [
  tapHint,
  ...reviewControls,
  pickGame,
  ...recordControls,
];
