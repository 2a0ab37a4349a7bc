// The options that choose a game's size and rules.

import type { ChatInputCommandInteraction } from 'discord.js';
import type { Option } from '../../src/discord/interactions/command.js';
import type { Menu } from '../../src/discord/interactions/door.js';
import { checkVariant } from '../../src/games/mastermind/game.js';
import { CLASSIC, LIMITS, type Variant } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';

export const SIZE_OPTIONS: readonly Option[] = [
  ...(['pegs', 'colours', 'guesses'] as const).map((name): Option => ({
    type: 'integer',
    name,
    description: `command.mastermind.start.${name}`,
    ...LIMITS[name],
  })),
  { type: 'boolean', name: 'repeats', description: 'command.mastermind.start.repeats' },
];

export const RULE_OPTIONS: readonly Option[] = [
  { type: 'boolean', name: 'hard', description: 'option.hard' },
  { type: 'boolean', name: 'digits', description: 'option.digits' },
];

export function chosenVariant({ options }: ChatInputCommandInteraction): Variant {
  return {
    pegs: options.getInteger('pegs') ?? CLASSIC.pegs,
    colours: options.getInteger('colours') ?? CLASSIC.colours,
    guesses: options.getInteger('guesses') ?? CLASSIC.guesses,
    repeats: options.getBoolean('repeats') ?? CLASSIC.repeats,
    hard: options.getBoolean('hard') ?? false,
    digits: options.getBoolean('digits') ?? false,
  };
}

/** Why it cannot be played, or null if it can. */
export function variantRefusal(t: Translate, variant: Variant): string | null {
  const checked = checkVariant(variant);
  if (checked.ok) return null;
  const { problem } = checked;
  return problem.code === 'out-of-range'
    ? t('mastermind.refuse.out-of-range', { ...problem, ...LIMITS[problem.setting] })
    : t('mastermind.refuse.too-few-colours', { pegs: variant.pegs });
}

/** The sizes that the door offers, by name. */
const SIZES: Readonly<Record<string, Partial<Variant>>> = {
  classic: {},
  small: { pegs: 3, colours: 4 },
  large: { pegs: 5, colours: 8, guesses: 12 },
  largest: { pegs: 6, colours: 10, guesses: 15 },
};

const RULES = {
  usual: {},
  hard: { hard: true },
  'no-repeats': { repeats: false },
  digits: { digits: true },
} satisfies Record<string, Partial<Variant>>;

export const VARIANT_MENUS: readonly Menu[] = [
  {
    name: 'size',
    title: 'door.size',
    choices: () =>
      Object.entries(SIZES).map(([value, size]) => ({
        value,
        label: (t) =>
          t('door.size.of', {
            pegs: size.pegs ?? CLASSIC.pegs,
            colours: size.colours ?? CLASSIC.colours,
          }),
      })),
  },
  {
    name: 'rules',
    title: 'door.rules',
    choices: () =>
      (Object.keys(RULES) as (keyof typeof RULES)[]).map((value) => ({
        value,
        label: (t) => t(`door.rules.${value}`),
      })),
  },
];

export function variantIn({ size = '', rules }: Readonly<Record<string, string>>): Variant {
  return { ...CLASSIC, ...SIZES[size], ...RULES[rules as keyof typeof RULES] };
}
