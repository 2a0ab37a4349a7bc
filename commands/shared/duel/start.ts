import { InteractionContextType, type ChatInputCommandInteraction } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import { LEVELS, STRONGEST, WEAKEST } from '../../../src/core/levels.js';
import { fail, ok, type Result } from '../../../src/core/result.js';
import { DAY, HOUR, MINUTE } from '../../../src/core/time.js';
import { describeAbsence } from '../../../src/discord/api/permissions.js';
import { hasBot, isOutsideThread } from '../../../src/discord/api/reach.js';
import {
  onTap,
  type ControlHandler,
  type Option,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { defineControl, type Control } from '../../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { formatDuration, lines } from '../../../src/discord/messages/format.js';
import type { PlainKey, Wording } from '../../../src/i18n/translate.js';
import { GAME_MINUTES } from '../../../src/match/clocks.js';
import { nameOpponent, type OpponentName } from '../opponents.js';
import { readVenue, startMatch, venueNamed } from '../start.js';
import type { Venue } from '../threads.js';
import { duelTerms, type Duel, type DuelChoices } from './terms.js';

const COLOURS = ['black', 'white', 'random'] as const;
const CLOCKS = [1, 2, 5, 15, 30]
  .map((minutes) => minutes * MINUTE)
  .concat(HOUR, 6 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY);

/** A game lists those that it has, among its own. */
export const DUEL_OPTIONS = {
  opponent: { type: 'user', name: 'opponent', description: 'option.opponent' },
  level: {
    type: 'string',
    name: 'level',
    description: 'option.level',
    choices: LEVELS.map((value) => ({ value, label: (t) => t(`level.${value}`) })),
  },
  strength: {
    type: 'integer',
    name: 'strength',
    description: 'option.strength',
    min: WEAKEST,
    max: STRONGEST,
  },
  colour: {
    type: 'string',
    name: 'colour',
    description: 'option.colour',
    choices: COLOURS.map((value) => ({ value, label: (t) => t(`option.colour.${value}`) })),
  },
  clock: {
    type: 'integer',
    name: 'clock',
    description: 'option.clock',
    choices: CLOCKS.map((ms) => ({ value: ms / MINUTE, label: (t) => formatDuration(t, ms) })),
  },
  time: { type: 'integer', name: 'time', description: 'option.time', ...GAME_MINUTES },
  open: { type: 'boolean', name: 'open', description: 'option.open' },
} satisfies Record<string, Option>;

export const startControl = ({ name }: Game): Control<keyof DuelChoices | 'venue'> =>
  defineControl(
    `${name}-start`,
    'venue',
    'opponent',
    'level',
    'colour',
    'variant',
    'clock',
    'time',
  );

export async function startDuel<Setup>(
  interaction: Repliable,
  context: Context,
  duel: Duel<Setup>,
  { venue, ...choices }: DuelChoices & { readonly venue: Venue | null },
): Promise<void> {
  if (choices.clock + choices.time > 0 && (!hasBot(interaction) || isOutsideThread(interaction))) {
    const { t } = context;
    const absence = describeAbsence(t, interaction);
    return replyPrivately(
      interaction,
      absence === null ? t('refuse.clock-no-bot') : lines(t('absent.no-clock'), absence),
    );
  }
  if (choices.opponent === 'computer') {
    if ((await duel.mayFaceComputer?.(interaction, context, choices.variant)) === false) return;
  }
  return startMatch(interaction, context, {
    game: duel.game,
    terms: () => duelTerms(duel, interaction.user.id, context, choices),
    venue,
    offer: (there) =>
      there === 'private' && choices.opponent !== 'computer'
        ? null
        : startControl(duel.game).id({ ...choices, venue: there }),
  });
}

function readOpponent(interaction: ChatInputCommandInteraction): Result<OpponentName, PlainKey> {
  const user = interaction.options.getUser('opponent');
  if (interaction.options.getBoolean('open')) {
    if (interaction.context === InteractionContextType.BotDM) return fail('refuse.opponent-dm');
    return user === null ? ok('anyone') : fail('refuse.open-with-opponent');
  }
  if (user === null) return ok('computer');
  const named = nameOpponent(interaction, user);
  return named.ok ? named : fail(`refuse.opponent-${named.problem}`);
}

function readLevel(
  { options }: ChatInputCommandInteraction,
  opponent: OpponentName,
): Result<DuelChoices['level'], PlainKey> {
  const [level, strength] = [options.getString('level'), options.getInteger('strength')];
  if (level === null && strength === null) return ok('');
  if (opponent !== 'computer') return fail(`refuse.${level ? 'level' : 'strength'}-with-member`);
  return level && strength ? fail('refuse.level-with-strength') : ok(String(level ?? strength));
}

export function startSubcommand<Setup>(
  duel: Duel<Setup>,
  description: Wording,
  options: readonly Option[],
): Subcommand {
  return {
    name: 'start',
    description,
    options,
    async run(interaction, context) {
      const given = interaction.options;
      const opponent = readOpponent(interaction);
      if (!opponent.ok) return replyPrivately(interaction, context.t(opponent.problem));
      const level = readLevel(interaction, opponent.value);
      if (!level.ok) return replyPrivately(interaction, context.t(level.problem));
      const venue = readVenue(interaction);
      if (!venue.ok) return replyPrivately(interaction, context.t(venue.problem));
      const variant = await duel.readVariant(given, context.t);
      if (!variant.ok) return replyPrivately(interaction, variant.problem);
      return startDuel(interaction, context, duel, {
        opponent: opponent.value,
        level: level.value,
        colour: given.getString('colour') ?? 'black',
        variant: variant.value,
        clock: given.getInteger('clock') ?? 0,
        time: given.getInteger('time') ?? 0,
        venue: venue.value,
      });
    },
  };
}

export function onStartTap<Setup>(duel: Duel<Setup>): ControlHandler {
  return onTap(startControl(duel.game), (interaction, context, fields) =>
    startDuel(interaction, context, duel, {
      ...fields,
      clock: Number(fields.clock),
      time: Number(fields.time),
      venue: venueNamed(fields.venue),
    }),
  );
}
