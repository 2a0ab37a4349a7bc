import type { Game } from '../../../src/core/game.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { accept, decline } from '../../../src/match/lifecycle.js';
import type { Match } from '../../../src/match/match.js';
import { controlsOf } from '../board/controls.js';
import { bringToFront, onMatchTap } from '../find.js';
import { refuseChange } from '../refusals.js';
import { showBoard, showTurn } from '../show.js';

export async function takeUp<Setup>(
  interaction: Repliable,
  context: Context,
  game: Game<Setup>,
  challenge: Match<Setup>,
  at: Placement,
): Promise<void> {
  const accepted = await context.matches.change(challenge, (it, now) =>
    accept(game, it, interaction.user.id, now),
  );
  if (!accepted.ok) return refuseChange(interaction, context, accepted.problem);
  await Promise.all([
    showTurn(interaction, context, accepted.value, { at, motion: 'still' }),
    bringToFront(interaction, context, accepted.value),
  ]);
}

/** Accept and Decline. */
export const challengeControls = (game: Game): ControlHandler[] => [
  onMatchTap(game, controlsOf(game).accept, (interaction, context, match) =>
    takeUp(interaction, context, game, match, 'in-place'),
  ),

  onMatchTap(game, controlsOf(game).decline, async (interaction, context, match) => {
    const declined = await context.matches.change(match, (it, now) =>
      decline(it, interaction.user.id, now),
    );
    if (!declined.ok) return refuseChange(interaction, context, declined.problem);
    return showBoard(interaction, context, declined.value, { at: 'in-place', motion: 'still' });
  }),
];
