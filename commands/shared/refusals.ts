import type { MessageComponentInteraction } from 'discord.js';
import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { buttonRows, controlNameOf } from '../../src/discord/interactions/control.js';
import { doorButton } from '../../src/discord/interactions/door.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines, playerName, relativeTime } from '../../src/discord/messages/format.js';
import { boardLeftBehind } from '../../src/discord/upkeep/catch-up.js';
import type { Refused } from '../../src/match/change.js';
import type { Obstacle } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { rulesOf } from '../../src/match/modes.js';
import { freeAt } from '../../src/match/shared-seat.js';
import { closeButtons, controlsOf } from './board/controls.js';
import { describeMatch } from './describe.js';

export function refuseNoGame(
  interaction: Repliable,
  context: Context,
  game: string,
): Promise<void> {
  const { t, games, mention } = context;
  const values = { game: gameName(t, games, game), start: mention(`${game} start`) };
  return replyPrivately(interaction, {
    content: t('refuse.no-game', values),
    components: buttonRows([doorButton(t)]),
  });
}

/** A typed command has no board to say which game it went to, so its refusal does. */
export function refuseAbout(
  interaction: Repliable,
  { t, games }: Context,
  match: Match,
  cause: string,
): Promise<void> {
  if (!interaction.isChatInputCommand()) return replyPrivately(interaction, cause);
  return replyPrivately(interaction, {
    content: lines(cause, `-# ${describeMatch(t, games, match, interaction.user.id)}`),
    components: buttonRows(closeButtons(t, match)),
  });
}

/** Whether the tapped board shows moves that the database lacks, as after a restore from backup. */
function isAhead({ customId }: MessageComponentInteraction, match: Match): boolean {
  const { move, vote, undo, rematch } = controlsOf({ name: match.game });
  const name = controlNameOf(customId);
  if (name === rematch.name) return match.ending === null;
  const control = [move, vote, undo].find((it) => it.name === name);
  return Number(control?.read(customId).version) > match.version;
}

/** Says what stood in the way. A tap on a board that is not the true one also puts it right. */
export async function refuseObstacle(
  interaction: Repliable,
  context: Context,
  match: Match,
  obstacle: Obstacle,
): Promise<void> {
  const { t, mention, presenter } = context;
  if (
    interaction.isMessageComponent() &&
    (isAhead(interaction, match) ||
      interaction.message.id === (await boardLeftBehind(match, context))?.messageId)
  ) {
    await presenter.respond(interaction, match, 'in-place', 'still');
  }
  const player = playerName(t, match.seats[match.turn ?? 0]);
  const start = mention(`${match.game} ${rulesOf(match).command}`);
  const time = relativeTime(freeAt(match, interaction.user.id) ?? 0);
  await refuseAbout(interaction, context, match, t(`refuse.${obstacle}`, { player, start, time }));
}

export function refuseChange(
  interaction: Repliable,
  context: Context,
  { match, cause }: Refused<unknown, Obstacle>,
): Promise<void> {
  return refuseObstacle(interaction, context, match, cause);
}
