import { formatCode, formatEmoji } from '../../../src/games/mastermind/notation.js';
import type { Code, Variant } from '../../../src/games/mastermind/rules.js';
import type { Probe } from '../../../src/games/mastermind/solver/probe.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { namePegs } from '../board/words.js';

export const bothForms = (guess: Code, variant: Variant): Record<'guess' | 'pegs', string> => ({
  guess: formatCode(guess, variant),
  pegs: formatEmoji(guess, variant),
});

export function describeProbe(t: Translate, probe: Probe, variant: Variant): string {
  switch (probe.settles) {
    case 'code':
      return t('coach.mastermind.settles.code');
    case 'place':
      return t('coach.mastermind.settles.place', { most: probe.mostLeft, place: probe.place + 1 });
    case 'count':
      return t('coach.mastermind.settles.count', {
        most: probe.mostLeft,
        peg: namePegs(t, probe.peg, variant),
      });
    case 'nothing':
      return t('coach.mastermind.settles.nothing', probe);
  }
}
