import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { playerName } from '../../src/discord/messages/format.js';
import { boardLeftBehind } from '../../src/discord/upkeep/catch-up.js';
import type { Obstacle } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import type { Refused } from '../../src/match/service.js';

export function refuseNoGame(
  interaction: Repliable,
  context: Context,
  game: string,
): Promise<void> {
  const { t, games, mention } = context;
  const values = { game: gameName(t, games, game), start: mention(`${game} start`) };
  return replyPrivately(interaction, t('refuse.no-game', values));
}

/** Says what stood in the way. A tap on a board that fell behind also brings it up to date. */
export async function refuseObstacle(
  interaction: Repliable,
  context: Context,
  match: Match,
  obstacle: Obstacle,
): Promise<void> {
  const { t, mention, presenter } = context;
  if (
    interaction.isMessageComponent() &&
    interaction.message.id === (await boardLeftBehind(match, context))?.messageId
  ) {
    await presenter.respond(interaction, match, 'in-place', 'still');
  }
  const player = playerName(t, match.seats[match.turn ?? 0]);
  await replyPrivately(
    interaction,
    t(`refuse.${obstacle}`, { player, start: mention(`${match.game} start`) }),
  );
}

export function refuseChange(
  interaction: Repliable,
  context: Context,
  { match, cause }: Refused<unknown, Obstacle>,
): Promise<void> {
  return refuseObstacle(interaction, context, match, cause);
}
