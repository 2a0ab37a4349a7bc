import { MASTERMIND_REMATCH } from '../shared/board/controls.js';
import { onTap } from '../../src/discord/interactions/command.js';
import { BREAKER, mastermind, SETTER } from '../../src/games/mastermind/game.js';
import { requireMatch } from '../shared/find.js';
import { requireRival } from '../shared/rematch.js';
import { askForSecret } from './challenge.js';
import { startMastermind } from './start.js';

export const rematch = onTap(MASTERMIND_REMATCH, async (interaction, context, fields) => {
  const finished = await requireMatch(interaction, context, mastermind, fields.match);
  if (finished === null) return;
  const rival = await requireRival(interaction, context, finished);
  if (rival === null) return;

  // After a challenge, whoever taps sets the next code for the other side.
  if (finished.seats[SETTER].kind !== 'computer') {
    return askForSecret(interaction, context, { opponent: rival.opponent, thread: 'false' });
  }
  const solo = finished.seats[BREAKER].kind !== 'anyone';
  return startMastermind(interaction, context, { variant: finished.setup.variant, solo }, false);
});
