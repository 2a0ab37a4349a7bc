import { openingOf, type NamedOpening } from '../../../src/games/othello/opening-names.js';
import type { Ply } from '../../../src/games/othello/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';

export function describeOpening(t: Translate, plies: readonly Ply[]): string | null {
  const opening = openingOf(plies);
  return opening && t('othello.named-opening', { name: openingName(t, opening) });
}

const PLAIN_NAMES = ['Perpendicular', 'Parallel', 'Diagonal', 'X-square'] as const;

/** Its plain words are translated, and the word for "opening" is left to the sentence around it. */
export function openingName(t: Translate, opening: NamedOpening): string {
  const name = t('othello.opening-names') === 'japanese' ? opening.japanese : opening.name;
  const plain = PLAIN_NAMES.find((it) => name === `${it} Opening`);
  if (plain !== undefined) return t(`opening.${plain}`);
  return name
    .replaceAll('定石', '')
    .replace(/(\S+) variation/i, (_, of: string) => t('opening.variation', { name: of }))
    .replace(/Mainline (\S+)/, (_, of: string) => t('opening.mainline', { name: of }))
    .replace(/continuation/i, t('opening.continuation'))
    .replace(/alternative/i, t('opening.alternative'));
}
