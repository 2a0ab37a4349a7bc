import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { randomCode, type Variant } from '../../src/games/mastermind/rules.js';
import type { Terms } from '../../src/match/match.js';
import { idleLimitOf, startMatch, THREAD_OPTION } from '../shared/start.js';
import { chosenVariant, MODE_OPTIONS, SIZE_OPTIONS, variantRefusal } from './variant.js';

export interface Choices {
  readonly variant: Variant;
  readonly solo: boolean;
}

const IN_THREAD = defineControl(
  'mastermind-thread',
  'pegs',
  'colours',
  'guesses',
  'repeats',
  'solo',
  'hard',
  'digits',
);

export function termsFor(
  hostId: string,
  context: Context,
  choices: Choices,
): Terms<MastermindSetup> {
  const { variant, solo } = choices;
  return {
    setup: { variant, secret: randomCode(variant, context.random) },
    seats: [solo ? { kind: 'member', id: hostId } : { kind: 'anyone' }, { kind: 'computer' }],
    hostId,
    timeLimit: idleLimitOf(context),
    day: null,
  };
}

export function startMastermind(
  interaction: Repliable,
  context: Context,
  choices: Choices,
  thread: boolean | null,
): Promise<void> {
  const { variant, solo } = choices;
  const refusal = variantRefusal(context.t, variant);
  if (refusal !== null) return replyPrivately(interaction, refusal);
  return startMatch(interaction, context, {
    game: mastermind,
    terms: () => termsFor(interaction.user.id, context, choices),
    thread,
    threadOffer: IN_THREAD.id({
      ...variant,
      repeats: Number(variant.repeats),
      solo: Number(solo),
      hard: Number(variant.hard === true),
      digits: Number(variant.digits === true),
    }),
  });
}

export const start: Subcommand = {
  name: 'start',
  description: 'command.mastermind.start',
  options: [
    ...SIZE_OPTIONS,
    { type: 'boolean', name: 'solo', description: 'command.mastermind.start.solo' },
    THREAD_OPTION,
    ...MODE_OPTIONS,
  ],
  run(interaction, context) {
    const { options } = interaction;
    const variant = chosenVariant(interaction);
    const solo = options.getBoolean('solo') ?? false;
    return startMastermind(interaction, context, { variant, solo }, options.getBoolean('thread'));
  },
};

export const startInThread = onTap(IN_THREAD, (interaction, context, fields) => {
  const variant = {
    pegs: Number(fields.pegs),
    colours: Number(fields.colours),
    guesses: Number(fields.guesses),
    repeats: fields.repeats === '1',
    hard: fields.hard === '1',
    digits: fields.digits === '1',
  };
  return startMastermind(interaction, context, { variant, solo: fields.solo === '1' }, true);
});
