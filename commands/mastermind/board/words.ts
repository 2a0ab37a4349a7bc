// Pegs in words, as colours or as numbers.

import { joinList } from '../../../src/discord/messages/format.js';
import { formatCode, formatEmoji, PEG_EMOJI } from '../../../src/games/mastermind/notation.js';
import {
  paletteOf,
  pegsOf,
  type Code,
  type Pins,
  type Row,
  type Variant,
} from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';

const NO_BREAK = '\u00A0';

/** Where the wording depends on it, the start of its key. */
export const signsOf = ({ digits }: Variant): 'digits' | 'mastermind' =>
  digits ? 'digits' : 'mastermind';

export function namePegs(t: Translate, code: Code, variant: Variant): string {
  const names = pegsOf(code).map((peg) =>
    variant.digits ? formatCode(peg, variant) : t(`peg.${peg}`),
  );
  return joinList(t, names);
}

/** Such as "🔴 `r` red, 🟢 `g` green". A line breaks only between colours. */
export function describePalette(t: Translate, variant: Variant): string {
  const pegs = paletteOf(variant).map((peg) =>
    variant.digits
      ? `\`${formatCode(peg, variant)}\``
      : [PEG_EMOJI[peg], `\`${peg}\``, t(`peg.${peg}`)].join(NO_BREAK),
  );
  return joinList(t, pegs);
}

/** The same in one short line. */
export function listPalette(variant: Variant): string {
  return paletteOf(variant)
    .map((peg) => formatEmoji(peg, variant) + (variant.digits ? '' : `\`${peg}\``))
    .join(' ');
}

export function describeRow(t: Translate, { guess, pins }: Row, variant: Variant): string {
  return t('mastermind.row', { guess: formatCode(guess, variant), ...pins });
}

/** Not in black and white, because black emoji vanish on a dark theme. */
export function formatPins({ black, white }: Pins, { pegs }: Variant): string {
  return '🟩'.repeat(black) + '🔶'.repeat(white) + '⬜'.repeat(pegs - black - white);
}

export function describeSecret(t: Translate, secret: Code, variant: Variant): string {
  const words = t('mastermind.final.code', { code: formatCode(secret, variant) });
  return `${words} ${formatEmoji(secret, variant)}`;
}

export function describeTask(t: Translate, variant: Variant): string {
  return t(`${signsOf(variant)}.${variant.repeats ? 'intro' : 'intro-no-repeats'}`, {
    pegs: variant.pegs,
  });
}
