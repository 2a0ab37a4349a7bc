import type { ChatInputCommandInteraction } from 'discord.js';
import { forGame } from '../../src/core/game.js';
import type { GameEntry } from '../../src/discord/entry.js';
import type { Option } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { PlainKey } from '../../src/i18n/translate.js';

export function gameOption(games: readonly GameEntry[], description: PlainKey): Option {
  const choices = games.map(({ game: { name } }) => ({ value: name, label: () => name }));
  return { type: 'string', name: 'game', description, required: true, choices };
}

export function chosenGame(
  interaction: ChatInputCommandInteraction,
  { games }: Context,
): GameEntry {
  return forGame(games, interaction.options.getString('game', true));
}
