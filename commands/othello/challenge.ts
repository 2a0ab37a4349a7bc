import { otherSeat } from '../../src/core/game.js';
import { MINUTE } from '../../src/core/time.js';
import { OTHELLO_ACCEPT, OTHELLO_DECLINE, OTHELLO_REMATCH } from '../shared/board/controls.js';
import { onTap, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Placement } from '../../src/discord/presenter/routes.js';
import type { Repliable } from '../../src/discord/interactions/replies.js';
import { colourAt, othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { accept, decline } from '../../src/match/lifecycle.js';
import { isChallenge, seatedMembers, type Match } from '../../src/match/match.js';
import { requireMatch } from '../shared/find.js';
import { refuseChange } from '../shared/refusals.js';
import { requireRival } from '../shared/rematch.js';
import { showBoard, showTurn } from '../shared/show.js';
import { startOthello } from './start.js';

async function takeUp(
  interaction: Repliable,
  context: Context,
  challenge: Match<OthelloSetup>,
  at: Placement,
): Promise<void> {
  const accepted = await context.matches.change(challenge, (it, now) =>
    accept(othello, it, interaction.user.id, now),
  );
  if (!accepted.ok) return refuseChange(interaction, context, accepted.problem);
  return showTurn(interaction, context, accepted.value, { at, motion: 'still' });
}

async function rematch(
  interaction: Repliable,
  context: Context,
  finished: Match<OthelloSetup>,
): Promise<void> {
  const rival = await requireRival(interaction, context, finished);
  if (rival === null) return;
  const { seat, opponent } = rival;

  // When both players tap Rematch, the second tap accepts the first.
  const live = await context.matches.live(othello, finished.place.channelId);
  const isOffered = live !== null && isChallenge(live) && live.hostId === opponent;
  if (isOffered && seatedMembers(live).includes(interaction.user.id)) {
    return takeUp(interaction, context, live, 'below');
  }

  const { setup, timeLimit } = finished;
  const other = finished.seats[otherSeat(seat)];
  const wish = {
    opponent,
    level: other.kind === 'computer' ? (other.level ?? null) : null,
    colour: colourAt(otherSeat(seat)),
    opening: setup.opening.length > 0,
    clock: timeLimit.kind === 'clock' ? timeLimit.ms / MINUTE : 0,
  };
  return startOthello(interaction, context, wish, false);
}

export const challengeControls: readonly ControlHandler[] = [
  onTap(OTHELLO_ACCEPT, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, othello, fields.match);
    if (match !== null) await takeUp(interaction, context, match, 'in-place');
  }),

  onTap(OTHELLO_DECLINE, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, othello, fields.match);
    if (match === null) return;
    const declined = await context.matches.change(match, (it, now) =>
      decline(it, interaction.user.id, now),
    );
    if (!declined.ok) return refuseChange(interaction, context, declined.problem);
    return showBoard(interaction, context, declined.value, { at: 'in-place', motion: 'still' });
  }),

  onTap(OTHELLO_REMATCH, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, othello, fields.match);
    if (match !== null) await rematch(interaction, context, match);
  }),
];
