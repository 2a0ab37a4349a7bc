import { describe, expect, test } from 'vitest';
import { mastermindReview } from '../../commands/mastermind/coach/advice.js';
import { describeCosts } from '../../src/discord/api/permissions.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translate.js';

/** A row with every part that a review can show, and the widest numbers. */
const WORDIEST = {
  guess: 'mpcmpc',
  pins: { black: 1, white: 2 },
  before: 1_000_000,
  after: 999_999,
  possible: false,
  lost: 0.1,
  luck: -1.25,
  better: 'cpmcpm',
  exact: false,
  sampled: true,
};

describe.each(LANGUAGES)('the wordiest Mastermind review in %s', (language) => {
  const t = translator(language);
  const note = t('coach.assisted');
  const link = `https://discord.com/channels${`/${2n ** 63n}`.repeat(3)}`;
  const which = t('coach.review.of-finished', { time: '<t:1798217109:R>', link });
  const review = (embeds: boolean, length: number, lost: number) =>
    mastermindReview(
      { t, embeds, picture: false },
      Array.from({ length }, () => ({ ...WORDIEST, lost })),
      { ...CLASSIC, hard: true },
      { which, note },
    );

  test.each([0.1, 0.5, 1])('fits an embed, with %d guesses lost a row', (lost) => {
    expect(review(true, 15, lost).embeds![0]!.description!.length).toBeLessThanOrEqual(4096);
  });

  test('keeps every row as plain text, and says so if it must leave out the figures', () => {
    const { content } = review(false, 15, 0.5);
    expect(content!.match(/`mpcmpc`/g)).toHaveLength(15);
    expect(content).toContain(t('coach.mastermind.shortened'));
    expect(content!.endsWith(note)).toBe(true);
    expect(review(false, 4, 0.5).content).toContain(t('coach.mastermind.key'));
  });
});

test('French has its own decimal mark and colon', () => {
  const t = translator('fr');
  const rows = [WORDIEST, { ...WORDIEST, exact: true, luck: -0.001 }];
  const { content } = mastermindReview({ t, embeds: false, picture: false }, rows, CLASSIC, {
    which: '',
    note: undefined,
  });
  expect(content).toMatch(/≈0,10 · Chance\s: ≈−1,25\n/);
  expect(content).toMatch(/Chance\s: 0,00\n/);
  expect(describeCosts(t, ['AttachFiles'])).toContain('**Joindre des fichiers**\u00A0: Les');
});
