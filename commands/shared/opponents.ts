import { InteractionContextType, type ChatInputCommandInteraction, type User } from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import type { Player } from '../../src/match/match.js';

/** A member's id, `computer` or `anyone`: short enough to ride in a custom id. */
export type OpponentName = string;

export function nameOpponent(
  interaction: ChatInputCommandInteraction,
  user: User,
): Result<OpponentName, 'self' | 'bot' | 'dm'> {
  if (user.id === interaction.client.user.id) return ok('computer');
  if (user.id === interaction.user.id) return fail('self');
  if (user.bot) return fail('bot');
  return interaction.context === InteractionContextType.BotDM ? fail('dm') : ok(user.id);
}

export function playerNamed(name: OpponentName): Player {
  return name === 'computer' || name === 'anyone' ? { kind: name } : { kind: 'member', id: name };
}
