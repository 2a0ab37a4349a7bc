import { replyPrivately } from '../../../src/discord/interactions/replies.js';
import { seatOf } from '../../../src/match/match.js';
import { HERE } from '../board/controls.js';
import { noteArrival, onMatchTap } from '../find.js';
import { refuseObstacle } from '../refusals.js';

/** Any tap shows that a player is here. This one is for whoever has nothing else to tap yet. */
export const tapHere = onMatchTap(null, HERE, async (tap, context, match) => {
  const seat = seatOf(match, tap.user.id);
  if (seat === null) return refuseObstacle(tap, context, match, 'not-a-player');
  if (match.ending !== null) return refuseObstacle(tap, context, match, 'over');
  await noteArrival(tap, context, match);
  return replyPrivately(
    tap,
    context.t(seat === match.turn ? 'group.here.move' : 'group.here.noted'),
  );
});
