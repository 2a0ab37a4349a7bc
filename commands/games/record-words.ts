import { formatDecimal } from '../../src/i18n/numbers.js';
import type { Translate } from '../../src/i18n/translate.js';
import { isProvisional } from '../../src/records/rating.js';
import type { CodeRecord, RatingRecord } from '../../src/store/records.js';
import type { Tally } from '../../src/store/schema.js';

/** A question mark says that too few games stand behind the rating. */
export function formatRating(record: RatingRecord): string {
  return `${Math.round(record.rating)}${isProvisional(record) ? '?' : ''}`;
}

export function describeTally(t: Translate, { wins, draws, losses }: Tally): string {
  return t('stats.tally', { wins, draws, losses });
}

export function averageGuesses(t: Translate, { guesses, cracked }: CodeRecord): string {
  return formatDecimal(t, guesses / cracked, 1);
}
