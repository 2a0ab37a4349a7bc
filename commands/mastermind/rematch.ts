import { otherSeat } from '../../src/core/game.js';
import { MASTERMIND_REMATCH } from '../../src/discord/boards/controls.js';
import { onTap } from '../../src/discord/command.js';
import { tell } from '../../src/discord/replies.js';
import { BREAKER, mastermind, SETTER } from '../../src/games/mastermind/game.js';
import { seatOf } from '../../src/match/match.js';
import { requireMatch } from '../shared/find.js';
import { refuseObstacle } from '../shared/refusals.js';
import { askForSecret } from './challenge.js';
import { startMastermind } from './start.js';

export const rematch = onTap(MASTERMIND_REMATCH, async (interaction, context, fields) => {
  const finished = await requireMatch(interaction, context, mastermind, fields.match);
  if (finished === null) return;
  const seat = seatOf(finished, interaction.user.id);
  if (seat === null) return refuseObstacle(interaction, context, finished, 'not-a-player');

  // After a challenge, whoever taps sets the next code for the other side.
  if (finished.seats[SETTER].kind !== 'computer') {
    const other = finished.seats[otherSeat(seat)];
    if (other.kind === 'forgotten') {
      const start = context.mention('mastermind start');
      return tell(interaction, context.t('othello.refuse.rematch-gone', { start }));
    }
    const opponent = other.kind === 'member' ? other.id : other.kind;
    return askForSecret(interaction, context, { opponent, thread: 'false' });
  }
  const solo = finished.seats[BREAKER].kind !== 'anyone';
  return startMastermind(interaction, context, { variant: finished.setup.variant, solo }, false);
});
