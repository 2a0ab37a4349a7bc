import { InteractionContextType, type ChatInputCommandInteraction } from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { formatDuration } from '../../src/discord/messages/format.js';
import { hasBot } from '../../src/discord/api/permissions.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { othello } from '../../src/games/othello/game.js';
import { LEVELS } from '../../src/core/levels.js';
import type { PlainKey } from '../../src/i18n/translate.js';
import { nameOpponent, type OpponentName } from '../shared/opponents.js';
import { startMatch, THREAD_OPTION } from '../shared/start.js';
import { termsFor, type Wish } from './terms.js';

const COLOURS = ['black', 'white', 'random'] as const;
const CLOCKS = [1, 2, 5, 15, 30]
  .map((minutes) => minutes * MINUTE)
  .concat(HOUR, 6 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY);

const IN_THREAD = defineControl(
  'othello-thread',
  'opponent',
  'level',
  'colour',
  'opening',
  'clock',
);

export async function startOthello(
  interaction: Repliable,
  context: Context,
  wish: Wish,
  thread: boolean | null,
): Promise<void> {
  if (wish.clock > 0 && !hasBot(interaction)) {
    return replyPrivately(interaction, context.t('othello.refuse.clock-no-bot'));
  }
  return startMatch(interaction, context, {
    game: othello,
    terms: () => termsFor(interaction.user.id, context, wish),
    thread,
    threadOffer: IN_THREAD.id({ ...wish, level: wish.level ?? '', opening: Number(wish.opening) }),
  });
}

function readOpponent(interaction: ChatInputCommandInteraction): Result<OpponentName, PlainKey> {
  const user = interaction.options.getUser('opponent');
  if (interaction.options.getBoolean('open')) {
    if (interaction.context === InteractionContextType.BotDM) return fail('refuse.opponent-dm');
    return user === null ? ok('anyone') : fail('othello.refuse.open-with-opponent');
  }
  if (user === null) return ok('computer');
  const named = nameOpponent(interaction, user);
  return named.ok ? named : fail(`refuse.opponent-${named.problem}`);
}

export const start: Subcommand = {
  name: 'start',
  description: 'command.othello.start',
  options: [
    { type: 'user', name: 'opponent', description: 'command.othello.start.opponent' },
    {
      type: 'string',
      name: 'level',
      description: 'command.othello.start.level',
      choices: LEVELS.map((value) => ({ value, label: (t) => t(`level.${value}`) })),
    },
    {
      type: 'string',
      name: 'colour',
      description: 'command.othello.start.colour',
      choices: COLOURS.map((value) => ({ value, label: (t) => t(`option.colour.${value}`) })),
    },
    { type: 'boolean', name: 'opening', description: 'command.othello.start.opening' },
    {
      type: 'integer',
      name: 'clock',
      description: 'command.othello.start.clock',
      choices: CLOCKS.map((ms) => ({ value: ms / MINUTE, label: (t) => formatDuration(t, ms) })),
    },
    THREAD_OPTION,
    { type: 'boolean', name: 'open', description: 'command.othello.start.open' },
  ],
  async run(interaction, context) {
    const { options } = interaction;
    const opponent = readOpponent(interaction);
    if (!opponent.ok) return replyPrivately(interaction, context.t(opponent.problem));
    const level = options.getString('level');
    if (level !== null && opponent.value !== 'computer') {
      return replyPrivately(interaction, context.t('othello.refuse.level-with-member'));
    }
    const wish = {
      opponent: opponent.value,
      level,
      colour: options.getString('colour') ?? 'black',
      opening: options.getBoolean('opening') ?? false,
      clock: options.getInteger('clock') ?? 0,
    };
    return startOthello(interaction, context, wish, options.getBoolean('thread'));
  },
};

export const startInThread = onTap(IN_THREAD, (interaction, context, fields) => {
  const wish = { ...fields, opening: fields.opening === '1', clock: Number(fields.clock) };
  return startOthello(interaction, context, wish, true);
});
