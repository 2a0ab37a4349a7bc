import { otherSeat, type Seat } from '../../src/core/game.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { seatOf, type Match } from '../../src/match/match.js';
import type { OpponentName } from './opponents.js';
import { refuseObstacle } from './refusals.js';

/** The seat that the member had, and whom they faced. Otherwise refuses and gives null. */
export async function requireRival(
  interaction: Repliable,
  context: Context,
  finished: Match,
): Promise<{ readonly seat: Seat; readonly opponent: OpponentName } | null> {
  if (finished.ending === null) {
    await refuseObstacle(interaction, context, finished, 'stale');
    return null;
  }
  const seat = seatOf(finished, interaction.user.id);
  if (seat === null) {
    await refuseObstacle(interaction, context, finished, 'not-a-player');
    return null;
  }
  const other = finished.seats[otherSeat(seat)];
  if (other.kind === 'forgotten') {
    const start = context.mention(`${finished.game} start`);
    await replyPrivately(interaction, context.t('refuse.rematch-gone', { start }));
    return null;
  }
  return { seat, opponent: other.kind === 'member' ? other.id : other.kind };
}
