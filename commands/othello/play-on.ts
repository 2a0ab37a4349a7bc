import type { Context } from '../../src/discord/interactions/context.js';
import type { Repliable } from '../../src/discord/interactions/replies.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import type { Colour } from '../../src/games/othello/rules.js';
import { afterLine, type PlayedLine } from '../../src/games/othello/starts.js';
import type { Player, Terms } from '../../src/match/match.js';
import { computerAt } from '../shared/duel/terms.js';
import { idleLimitOf, startMatch } from '../shared/start.js';
import { mayConsult } from './coach/fair-play.js';

/** An ordinary game against the computer, in private, from the end of a line. */
export async function playOn(
  interaction: Repliable,
  context: Context,
  line: PlayedLine,
  colour: Colour,
): Promise<void> {
  const setup = afterLine(line);
  if (!(await mayConsult(interaction, context, [othello.start(setup).position]))) return;
  const { id } = interaction.user;
  const member: Player = { kind: 'member', id };
  const computer = await computerAt('', othello, id, context);
  const terms: Terms<OthelloSetup> = {
    mode: { kind: 'private-custom' },
    setup,
    seats: colour === 'black' ? [member, computer] : [computer, member],
    hostId: id,
    timeLimit: idleLimitOf(context),
  };
  const where = { venue: 'private', offer: () => null } as const;
  return startMatch(interaction, context, { game: othello, terms: () => terms, ...where });
}
