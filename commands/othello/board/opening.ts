import { openingOf, type NamedOpening } from '../../../src/games/othello/opening-names.js';
import type { Ply } from '../../../src/games/othello/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';

export function describeOpening(t: Translate, plies: readonly Ply[]): string | null {
  const opening = openingOf(plies);
  return opening && t('othello.named-opening', { name: openingName(t, opening) });
}

export const openingName = (t: Translate, opening: NamedOpening): string =>
  t('othello.opening-names') === 'japanese' ? opening.japanese : opening.name;
