import type { ControlHandler } from '../../src/discord/interactions/command.js';
import { BREAKER, mastermind, SETTER } from '../../src/games/mastermind/game.js';
import { onMatchTap } from '../shared/find.js';
import { requireRival } from '../shared/rematch.js';
import { venueOf } from '../shared/start.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { askForSecret } from './challenge.js';
import { startMastermind } from './start.js';

const tapRematch = onMatchTap(
  mastermind,
  MASTERMIND_CONTROLS.rematch,
  async (interaction, context, finished) => {
    const rival = await requireRival(interaction, context, finished);
    if (rival === null) return;

    // After a challenge, whoever taps sets the next code for the other side.
    if (finished.seats[SETTER].kind !== 'computer') {
      return askForSecret(interaction, context, {
        opponent: rival.opponent,
        venue: venueOf(finished),
      });
    }
    const solo = finished.seats[BREAKER].kind !== 'anyone';
    return startMastermind(
      interaction,
      context,
      { variant: finished.setup.variant, solo },
      venueOf(finished),
    );
  },
);

export const rematch: ControlHandler = { ...tapRematch, answer: 'modal' };
