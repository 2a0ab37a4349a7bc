import {
  InteractionContextType,
  type BaseInteraction,
  type MessageComponentInteraction,
  type User,
} from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately } from '../../src/discord/interactions/replies.js';
import type { Player } from '../../src/match/match.js';

/** A member's id, `computer` or `anyone`: short enough to ride in a custom id. */
export type OpponentName = string;

export function nameOpponent(
  interaction: BaseInteraction,
  user: User,
): Result<OpponentName, 'self' | 'bot' | 'dm'> {
  if (user.id === interaction.client.user.id) return ok('computer');
  if (user.id === interaction.user.id) return fail('self');
  if (user.bot) return fail('bot');
  return interaction.context === InteractionContextType.BotDM ? fail('dm') : ok(user.id);
}

/** Whoever was picked in a menu of members. Otherwise refuses and gives null. */
export async function requirePicked(
  tap: MessageComponentInteraction,
  { t }: Context,
): Promise<OpponentName | null> {
  const user = tap.isUserSelectMenu() ? tap.users.first() : undefined;
  const named = nameOpponent(tap, user ?? tap.user);
  if (named.ok) return named.value;
  await replyPrivately(tap, t(`refuse.opponent-${named.problem}`));
  return null;
}

export function playerNamed(name: OpponentName): Player {
  return name === 'computer' || name === 'anyone' ? { kind: name } : { kind: 'member', id: name };
}
