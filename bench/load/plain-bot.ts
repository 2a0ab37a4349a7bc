// The baseline: discord.js as it comes, games in memory, and one redrawn board for each move.

import { readFileSync } from 'node:fs';
import {
  ApplicationCommandOptionType as Option,
  ButtonStyle,
  Client,
  Events,
  GatewayIntentBits,
  type BaseMessageOptions,
  type Interaction,
} from 'discord.js';
import { unwrap } from '../../src/core/result.js';
import { button, buttonRows } from '../../src/discord/interactions/control.js';
import { othello } from '../../src/games/othello/game.js';
import { legalMoves, play, START, type Position } from '../../src/games/othello/rules.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import { drawPlainBoard } from '../plain-board.js';

const saved = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as [string, string[]][];
const games = new Map(saved.map(([id, opening]) => [id, othello.start({ opening }).position]));

function offer(labels: readonly string[]): BaseMessageOptions {
  const buttons = labels.slice(0, 25).map((label) => button(label, label, ButtonStyle.Success));
  return { content: 'Othello', components: buttonRows(buttons) };
}

const controlsFor = (position: Position): BaseMessageOptions =>
  offer(legalMoves(position).map(formatSquare).sort());

function respondTo(channelId: string, act: string): BaseMessageOptions {
  const before = games.get(channelId) ?? START;
  if (act === 'board') return controlsFor(before);
  if (act === 'start') return offer(['Accept']);
  const square = parseSquare(act);
  const position = square === null ? START : unwrap(play(before, square)).after;
  games.set(channelId, position);
  const picture = { attachment: drawPlainBoard(position), name: 'board.png' };
  return { ...controlsFor(position), files: [picture] };
}

async function answer(interaction: Interaction): Promise<void> {
  if (interaction.isButton()) {
    await interaction.update(respondTo(interaction.channelId, interaction.customId));
  } else if (interaction.isChatInputCommand()) {
    const { channelId, options } = interaction;
    await interaction.reply(
      respondTo(channelId, options.getString('square') ?? options.getSubcommand()),
    );
  }
}

const named = (name: string): { name: string; description: string } => ({
  name,
  description: name,
});

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL ?? 'http://127.0.0.1:1/api' },
});
// An overloaded bot answers too late, which the driver has already counted.
client.on(Events.InteractionCreate, (interaction) => void answer(interaction).catch(() => {}));
const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
await client.login(process.env.DISCORD_TOKEN);
const { application } = await ready;
await application.commands.set([
  {
    ...named('othello'),
    options: [
      { ...named('board'), type: Option.Subcommand },
      {
        ...named('move'),
        type: Option.Subcommand,
        options: [{ ...named('square'), type: Option.String }],
      },
      {
        ...named('start'),
        type: Option.Subcommand,
        options: [{ ...named('opponent'), type: Option.User }],
      },
    ],
  },
]);
console.log('The plain bot is online.');
