import { otherSeat, type Seat } from '../../../src/core/game.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { clockChoicesOf } from '../../../src/match/clocks.js';
import { accept, decline } from '../../../src/match/lifecycle.js';
import { isChallenge, seatedMembers, type Match } from '../../../src/match/match.js';
import { controlsOf } from '../board/controls.js';
import { onMatchTap } from '../find.js';
import { refuseChange } from '../refusals.js';
import { requireRival } from '../rematch.js';
import { showBoard, showTurn } from '../show.js';
import { onStartInThread, startDuel } from './start.js';
import { againAt } from './strength.js';
import type { Duel, DuelChoices } from './terms.js';
import { undoControls } from './undo.js';

/** The handlers of all that a duel needs but its moves. */
export function duelControls<Setup>(duel: Duel<Setup>): ControlHandler[] {
  const { game } = duel;
  const controls = controlsOf(game);

  async function takeUp(
    interaction: Repliable,
    context: Context,
    challenge: Match<Setup>,
    at: Placement,
  ): Promise<void> {
    const accepted = await context.matches.change(challenge, (it, now) =>
      accept(game, it, interaction.user.id, now),
    );
    if (!accepted.ok) return refuseChange(interaction, context, accepted.problem);
    return showTurn(interaction, context, accepted.value, { at, motion: 'still' });
  }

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
    onStartInThread(duel),
    ...undoControls(game),

    onMatchTap(game, controls.accept, (interaction, context, match) =>
      takeUp(interaction, context, match, 'in-place'),
    ),

    onMatchTap(game, controls.decline, async (interaction, context, match) => {
      const declined = await context.matches.change(match, (it, now) =>
        decline(it, interaction.user.id, now),
      );
      if (!declined.ok) return refuseChange(interaction, context, declined.problem);
      return showBoard(interaction, context, declined.value, { at: 'in-place', motion: 'still' });
    }),

    onMatchTap(game, controls.rematch, async (interaction, context, finished) => {
      const rival = await requireRival(interaction, context, finished);
      if (rival === null) return;
      const { seat, opponent } = rival;

      // When both players tap Rematch, the second tap accepts the first.
      const live = await context.matches.live(game, finished.place.channelId);
      const isOffered = live !== null && isChallenge(live) && live.hostId === opponent;
      if (isOffered && seatedMembers(live).includes(interaction.user.id)) {
        return takeUp(interaction, context, live, 'below');
      }

      return startDuel(interaction, context, duel, {
        ...choicesOf(finished, seat),
        opponent,
        colour: seat === 0 ? 'white' : 'black',
        thread: false,
      });
    }),

    onMatchTap(game, againAt(game.name), async (interaction, context, finished, { strength }) => {
      const rival = await requireRival(interaction, context, finished);
      if (rival === null) return;
      return startDuel(interaction, context, duel, {
        ...choicesOf(finished, rival.seat),
        opponent: 'computer',
        level: strength,
        thread: false,
      });
    }),
  ];
}
