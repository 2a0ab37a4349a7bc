import type { Translate } from './translate.js';

/** With the language's own decimal mark, such as `4,5` in French. */
export function formatDecimal(t: Translate, value: number, digits: number): string {
  return value.toFixed(digits).replace('.', t('number.decimal-mark'));
}
