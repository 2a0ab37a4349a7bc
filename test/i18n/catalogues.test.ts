import { describe, expect, test } from 'vitest';
import { averageGuesses } from '../../commands/mastermind/records.js';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { PEGS } from '../../src/games/mastermind/rules.js';
import { en } from '../../src/i18n/en/index.js';
import { CATALOGUES, LANGUAGES, languageOf } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translate.js';

const found = (text: string, pattern: RegExp) => (text.match(pattern) ?? []).toSorted();

/** What a translation must carry over untouched. */
const skeletonOf = (text: string) => ({
  placeholders: [...new Set(found(text, /\{\{.*?\}\}/g))],
  code: [...new Set(found(text, /`.*?`/g))],
  marks: found(text, /\*\*|^-# |\n/g),
});

const LIMITS = [
  ['command descriptions and choices', /^(command|option|level)\./, 100],
  [
    'button labels',
    /button\.|^peg\.|\.(confirm|cancel|accept|decline|share|delete|submit|previous|next)$/,
    80,
  ],
  ['the modal’s title and label', /^coach\.challenge\.(title|label)$/, 45],
  ['placeholders', /\.choose$|^list\.end$|^settings\.\w+$/, 150],
] as const;

describe.each(LANGUAGES)('%s', (language) => {
  const entries = Object.entries<string>(CATALOGUES[language].messages);
  const t = translator(language);

  test('has English’s keys, less the singulars if it has none', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const wanted = Object.keys(en).filter(
      (key) => pluralCategories.includes('one') || !key.endsWith('_one'),
    );
    expect(entries.map(([key]) => key).toSorted()).toEqual(wanted.toSorted());
  });

  test('keeps English’s placeholders, code and markdown', () => {
    expect(Object.fromEntries(entries.map(([key, text]) => [key, skeletonOf(text)]))).toEqual(
      Object.fromEntries(entries.map(([key]) => [key, skeletonOf(en[key])])),
    );
  });

  test('closes every mark that it opens, and leaves no text empty', () => {
    const isBroken = (text: string) =>
      text === '' ||
      /\*|`|[{}]/.test(text.replace(/`[^`]+`|\{\{\w+\}\}/g, 'x').replace(/\*\*[^*]+\*\*/g, 'x'));
    expect(entries.filter(([, text]) => isBroken(text))).toEqual([]);
  });

  test.each(LIMITS)('keeps %s within Discord’s limit', (_, keys, most) => {
    const limited = entries.filter(([key]) => keys.test(key));
    expect(limited).not.toEqual([]);
    expect(limited.filter(([, text]) => text.length > most)).toEqual([]);
  });

  test('names each colour in a way that can be typed as a guess', () => {
    const variant = { pegs: 3, colours: 10, guesses: 10, repeats: true };
    for (const peg of PEGS) {
      const typed = `${t(`peg.${peg}`)} `.repeat(3);
      expect(parseCode(typed, variant)).toEqual({ ok: true, value: peg.repeat(3) });
    }
  });

  test('spells out each classic peg’s letter where a guess is typed', () => {
    for (const peg of PEGS.slice(0, 6)) {
      expect(t('command.mastermind.guess.code')).toContain(`${peg} ${t(`peg.${peg}`)}`);
    }
  });

  test('serves its own locales', () => {
    for (const locale of CATALOGUES[language].locales) expect(languageOf(locale)).toBe(language);
    // The server's setting stores the language's own key.
    expect(languageOf(language)).toBe(language);
  });
});

test.each([
  ['en', 1, '1 day'],
  ['en', 0, '0 days'],
  ['ja', 1, '1日'],
  ['fr', 0, '0 jour'],
  ['fr', 2, '2 jours'],
  ['fr', 1_000_000, '1000000 jours'],
  ['es', 1, '1 día'],
  ['es', 1_000_000, '1000000 días'],
] as const)('in %s, %i days are %s', (language, count, words) => {
  expect(translator(language)('duration.days', { count })).toBe(words);
});

test.each([
  ['en', '4.5'],
  ['ja', '4.5'],
  ['fr', '4,5'],
  ['es', '4,5'],
] as const)('an average in %s is %s', (language, words) => {
  expect(averageGuesses(translator(language), { moves: 9, solved: 2 })).toBe(words);
});

test.each(['zh-TW', 'pt-PT', 'fr-CA', 'sv-SE'])(
  '%s has no catalogue, and gets English',
  (locale) => {
    expect(languageOf(locale)).toBe('en');
  },
);
