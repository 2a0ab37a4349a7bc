import { expect, test } from 'vitest';
import { mastermindReview } from '../../commands/mastermind/coach/review-message.js';
import { describeCosts } from '../../src/discord/api/permissions.js';
import { hasRoomForMarkup } from '../../src/discord/messages/markup.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { translator, type Translate } from '../../src/i18n/translate.js';

/** A row with every part that a review can show, and the widest numbers. */
const WORDIEST = {
  guess: 'mpcmpc',
  pins: { black: 1, white: 2 },
  before: 1_000_000,
  after: 999_999,
  possible: false,
  lost: 0.5,
  skill: 50,
  luck: 50,
  saved: 0,
  fortunes: [{ saved: 0, chance: 1 }],
  better: 'cpmcpm',
  probe: { settles: 'count', peg: 'm', mostLeft: 999_999 },
  exact: false,
  sampled: true,
};

function review(t: Translate, embeds: boolean, length: number) {
  const link = `https://discord.com/channels${`/${2n ** 63n}`.repeat(3)}`;
  const rows = Array.from({ length }, () => ({ ...WORDIEST }));
  return mastermindReview(
    { t, embeds, picture: false },
    { variant: { ...CLASSIC, pegs: 6, hard: true }, rows, bots: rows.slice(0, 8), proof: null },
    {
      which: t('coach.review.of-finished', { time: '<t:1798217109:R>', link }),
      note: t('coach.assisted'),
      guessers: rows.map((_, index) => `**A member ${index}**`),
    },
  );
}

test.each(LANGUAGES)('the wordiest Mastermind review in %s keeps every row', (language) => {
  const t = translator(language);
  const description = review(t, true, 15).embeds![0]!.description!;
  expect(hasRoomForMarkup({ content: description })).toBe(true);
  expect(description.length).toBeLessThanOrEqual(4096);
  for (const text of [description, review(t, false, 15).content!]) {
    expect(text.match(/A member/g)).toHaveLength(15);
    expect(text.endsWith(t('coach.assisted'))).toBe(true);
  }
  expect(review(t, false, 4).content).toContain(t('coach.mastermind.key'));
});

test('French has its own decimal mark and colon', () => {
  const t = translator('fr');
  expect(review(t, false, 3).content).toMatch(/compté\s: il a coûté environ 1,5 tours/);
  expect(describeCosts(t, ['AttachFiles'])).toContain('**Joindre des fichiers**\u00A0: Les');
});
