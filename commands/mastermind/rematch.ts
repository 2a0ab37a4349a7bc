import { MASTERMIND_REMATCH } from '../../src/discord/boards/controls.js';
import { onTap } from '../../src/discord/command.js';
import { BREAKER, mastermind } from '../../src/games/mastermind/game.js';
import { seatOf } from '../../src/match/match.js';
import { requireMatch } from '../shared/find.js';
import { refuseObstacle } from '../shared/refusals.js';
import { startMastermind } from './start.js';

export const rematch = onTap(MASTERMIND_REMATCH, async (interaction, context, fields) => {
  const finished = await requireMatch(interaction, context, mastermind, fields.match);
  if (finished === null) return;
  if (seatOf(finished, interaction.user.id) === null) {
    return refuseObstacle(interaction, context, finished, 'not-a-player');
  }
  const solo = finished.seats[BREAKER].kind !== 'anyone';
  return startMastermind(interaction, context, { variant: finished.setup.variant, solo }, false);
});
