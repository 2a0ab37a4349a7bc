import type { ControlHandler, Subcommand } from '../../src/discord/command.js';
import { challenge, challengeControls } from './challenge.js';
import { hint, hintControls } from './hint.js';
import { review, tapReview } from './review.js';

export const coachSubcommands: readonly Subcommand[] = [challenge, hint, review];
export const coachControls: readonly ControlHandler[] = [
  ...challengeControls,
  ...hintControls,
  tapReview,
];
