import { otherSeat, type Seat } from '../../../src/core/game.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import { clockChoicesOf } from '../../../src/match/clocks.js';
import { isChallenge, seatedMembers, type Match } from '../../../src/match/match.js';
import { controlsOf } from '../board/controls.js';
import { onMatchTap } from '../find.js';
import { requireRival } from '../rematch.js';
import { venueOf } from '../start.js';
import { challengeControls, takeUp } from './challenge.js';
import { onStartTap, startDuel } from './start.js';
import { againAt } from './strength.js';
import type { Duel, DuelChoices } from './terms.js';
import { undoControls } from './undo.js';

/** The handlers of all that a duel needs but its moves. */
export function duelControls<Setup>(duel: Duel<Setup>): ControlHandler[] {
  const { game } = duel;
  const controls = controlsOf(game);

  /** The same game again, as the member in that seat would ask for it. */
  function choicesOf(
    { setup, seats, timeLimit }: Match<Setup>,
    seat: Seat,
  ): Omit<DuelChoices, 'opponent'> {
    const other = seats[otherSeat(seat)];
    return {
      level: other.kind === 'computer' ? String(other.level ?? other.strength ?? '') : '',
      colour: seat === 0 ? 'black' : 'white',
      variant: duel.variantOf(setup, seat),
      ...clockChoicesOf(timeLimit),
    };
  }

  return [
    onStartTap(duel),
    ...undoControls(game),
    ...challengeControls(game),

    onMatchTap(game, controls.rematch, async (interaction, context, finished) => {
      const rival = await requireRival(interaction, context, finished);
      if (rival === null) return;
      const { seat, opponent } = rival;

      // When both players tap Rematch, the second tap accepts the first.
      const live = await context.matches.inSlot(game, finished.place.channelId);
      const isOffered = live !== null && isChallenge(live) && live.hostId === opponent;
      if (isOffered && seatedMembers(live).includes(interaction.user.id)) {
        return takeUp(interaction, context, game, live, 'below');
      }

      return startDuel(interaction, context, duel, {
        ...choicesOf(finished, seat),
        opponent,
        colour: seat === 0 ? 'white' : 'black',
        venue: venueOf(finished),
      });
    }),

    onMatchTap(game, againAt(game.name), async (interaction, context, finished, { strength }) => {
      const rival = await requireRival(interaction, context, finished);
      if (rival === null) return;
      return startDuel(interaction, context, duel, {
        ...choicesOf(finished, rival.seat),
        opponent: 'computer',
        level: strength,
        venue: venueOf(finished),
      });
    }),
  ];
}
