import type { ChatInputCommandInteraction } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import type { Option } from '../../src/discord/interactions/command.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { othello } from '../../src/games/othello/game.js';
import type { PlainKey } from '../../src/i18n/translate.js';

const GAMES: readonly Game[] = [mastermind, othello];

export function gameOption(description: PlainKey): Option {
  const choices = GAMES.map(({ name }) => ({ value: name, label: () => name }));
  return { type: 'string', name: 'game', description, required: true, choices };
}

export function chosenGame(interaction: ChatInputCommandInteraction): Game {
  const name = interaction.options.getString('game', true);
  const game = GAMES.find((known) => known.name === name);
  if (game === undefined) throw new Error('Discord sent a game that is not among the choices');
  return game;
}
