import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { chosenValue } from '../../../src/discord/interactions/control.js';
import {
  acknowledge,
  replyPrivately,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import type { Match } from '../../../src/match/match.js';
import { vote } from '../../../src/match/vote/turn.js';
import { controlsOf } from '../board/controls.js';
import { onMatchTap } from '../find.js';
import { refuseMove, type Moves } from '../move.js';

/** Saves a vote and shows the tally. Otherwise refuses, and gives false. */
async function cast<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  match: Match<Setup>,
  choice: Readonly<{ move: string; version?: number }>,
): Promise<boolean> {
  const by = interaction.user.id;
  const ballot = { ...choice, by, name: context.names.nameOf(interaction.guildId, by) };
  const voted = await context.matches.changeTogether(match, (it, now) =>
    vote(moves.game, it, ballot, now),
  );
  if (voted.ok) context.presenter.follow(voted.value, 'still');
  else await refuseMove(interaction, context, moves, voted.problem, choice.move);
  return voted.ok;
}

/** The board may be far away, so a vote that was typed is confirmed. */
export async function voteTyped<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  match: Match<Setup>,
  typed: string,
): Promise<void> {
  const { t, presenter } = context;
  const move = moves.normalise(typed, match.setup);
  if (!(await cast(interaction, context, moves, match, { move }))) return;
  await replyPrivately(interaction, lines(t('vote.cast', { move }), await presenter.link(match)));
}

/** A tap is taken in silence, since a private answer to each would push the board off a phone. */
export function onVoteTap<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
): ControlHandler {
  const { game } = moves;
  const handler = onMatchTap(
    game,
    controlsOf(game).vote,
    async (tap, context, match, fields) => {
      const choice = { move: chosenValue(tap) ?? fields.move, version: Number(fields.version) };
      if (await cast(tap, context, moves, match, choice)) await acknowledge(tap);
    },
    // The same vote twice is one vote, and another that follows at once mends a slip.
    { repeats: true },
  );
  return { ...handler, answer: 'silence' };
}
