import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/core/time.js';
import { formatDuration, quote } from '../../src/discord/messages/format.js';
import { translator } from '../../src/i18n/translate.js';

test.each([
  [0, '0 s'],
  [59_999, '59 s'],
  [4 * MINUTE + 5 * SECOND, '4 min 5 s'],
  [HOUR + 5 * SECOND, '1 h'],
  [DAY, '1 day'],
  [2 * DAY + 3 * HOUR + MINUTE, '2 days 3 h'],
])('%i ms is %s', (ms, words) => {
  expect(formatDuration(translator('en'), ms)).toBe(words);
});

test.each([
  ['a`b', '`a′b`'],
  ['a\n# b\u202E', '`a # b`'],
  ['', '` `'],
  ['🔴'.repeat(30), `\`${'🔴'.repeat(24)}…\``],
])('%j cannot break out of its quotes', (text, quoted) => {
  expect(quote(text)).toBe(quoted);
});
