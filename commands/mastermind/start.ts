import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { randomCode, type Variant } from '../../src/games/mastermind/rules.js';
import type { Terms } from '../../src/match/match.js';
import {
  idleLimitOf,
  PRIVATE_OPTION,
  readVenue,
  startMatch,
  THREAD_OPTION,
  venueNamed,
} from '../shared/start.js';
import type { Venue } from '../shared/threads.js';
import {
  chosenVariant,
  RULE_OPTIONS,
  SIZE_OPTIONS,
  VARIANT_MENUS,
  variantIn,
  variantRefusal,
} from './variant.js';

export interface Choices {
  readonly variant: Variant;
  readonly solo: boolean;
}

const START = defineControl(
  'mastermind-start',
  'venue',
  'pegs',
  'colours',
  'guesses',
  'repeats',
  'solo',
  'hard',
  'digits',
);

/** For a button that starts this game there. */
export function startId({ variant, solo }: Choices, venue: Venue): string {
  const { repeats, hard = false, digits = false } = variant;
  const switches = { repeats: +repeats, solo: +solo, hard: +hard, digits: +digits };
  return START.id({ ...variant, ...switches, venue });
}

export function termsFor(
  hostId: string,
  context: Context,
  choices: Choices,
): Terms<MastermindSetup> {
  const { variant, solo } = choices;
  return {
    mode: { kind: 'channel' },
    setup: { variant, secret: randomCode(variant, context.random) },
    seats: [solo ? { kind: 'member', id: hostId } : { kind: 'anyone' }, { kind: 'computer' }],
    hostId,
    timeLimit: idleLimitOf(context),
  };
}

export function startMastermind(
  interaction: Repliable,
  context: Context,
  choices: Choices,
  venue: Venue | null,
): Promise<void> {
  const refusal = variantRefusal(context.t, choices.variant);
  if (refusal !== null) return replyPrivately(interaction, refusal);
  return startMatch(interaction, context, {
    game: mastermind,
    terms: () => termsFor(interaction.user.id, context, choices),
    venue,
    offer: (there) => startId(choices, there),
  });
}

export const start: Subcommand = {
  name: 'start',
  description: 'command.mastermind.start',
  options: [
    ...SIZE_OPTIONS,
    { type: 'boolean', name: 'solo', description: 'command.mastermind.start.solo' },
    THREAD_OPTION,
    ...RULE_OPTIONS,
    PRIVATE_OPTION,
  ],
  doorways: (['private', 'channel'] as const).map((venue) => ({
    page: 'game',
    label: `door.play.${venue}`,
    menus: VARIANT_MENUS,
    open: (tap, context, chosen) =>
      startMastermind(
        tap,
        context,
        { variant: variantIn(chosen), solo: false },
        venue === 'private' ? venue : null,
      ),
  })),
  run(interaction, context) {
    const { options } = interaction;
    const variant = chosenVariant(interaction);
    const solo = options.getBoolean('solo') ?? false;
    const venue = readVenue(interaction);
    if (!venue.ok) return replyPrivately(interaction, context.t(venue.problem));
    return startMastermind(interaction, context, { variant, solo }, venue.value);
  },
};

export const tapStart = onTap(START, (interaction, context, fields) => {
  const variant = {
    pegs: Number(fields.pegs),
    colours: Number(fields.colours),
    guesses: Number(fields.guesses),
    repeats: fields.repeats === '1',
    hard: fields.hard === '1',
    digits: fields.digits === '1',
  };
  return startMastermind(
    interaction,
    context,
    { variant, solo: fields.solo === '1' },
    venueNamed(fields.venue),
  );
});
