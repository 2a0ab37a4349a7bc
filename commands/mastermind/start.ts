import { onTap, type Option, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { checkVariant, mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { CLASSIC, LIMITS, randomCode, type Variant } from '../../src/games/mastermind/rules.js';
import type { Terms } from '../../src/match/match.js';
import { idleLimitOf, startMatch, THREAD_OPTION } from '../shared/start.js';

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
  const { t } = context;
  const { variant, solo } = choices;
  const checked = checkVariant(variant);
  if (!checked.ok) {
    const { problem } = checked;
    return replyPrivately(
      interaction,
      problem.code === 'out-of-range'
        ? t('mastermind.refuse.out-of-range', { ...problem, ...LIMITS[problem.setting] })
        : t('mastermind.refuse.too-few-colours', { pegs: variant.pegs }),
    );
  }
  return startMatch(interaction, context, {
    game: mastermind,
    terms: () => termsFor(interaction.user.id, context, choices),
    thread,
    threadOffer: IN_THREAD.id({ ...variant, repeats: Number(variant.repeats), solo: Number(solo) }),
  });
}

const sizeOption = (name: keyof typeof LIMITS): Option => ({
  type: 'integer',
  name,
  description: `command.mastermind.start.${name}`,
  ...LIMITS[name],
});

export const start: Subcommand = {
  name: 'start',
  description: 'command.mastermind.start',
  options: [
    sizeOption('pegs'),
    sizeOption('colours'),
    sizeOption('guesses'),
    { type: 'boolean', name: 'repeats', description: 'command.mastermind.start.repeats' },
    { type: 'boolean', name: 'solo', description: 'command.mastermind.start.solo' },
    THREAD_OPTION,
  ],
  run(interaction, context) {
    const { options } = interaction;
    const variant = {
      pegs: options.getInteger('pegs') ?? CLASSIC.pegs,
      colours: options.getInteger('colours') ?? CLASSIC.colours,
      guesses: options.getInteger('guesses') ?? CLASSIC.guesses,
      repeats: options.getBoolean('repeats') ?? CLASSIC.repeats,
    };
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
  };
  return startMastermind(interaction, context, { variant, solo: fields.solo === '1' }, true);
});
