import { createInstance } from 'i18next';
import type { en } from './en/index.js';
import { CATALOGUES, LANGUAGES, type Language } from './languages.js';

type English = typeof en;
type Plural = '_one' | '_other';
type WithoutPlural<Name> = Name extends `${infer Stem}${Plural}` ? Stem : Name;

export type Key = WithoutPlural<keyof English>;

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type ValuesOf<K extends Key> = Placeholders<English[Extract<K | `${K}${Plural}`, keyof English>]>;

/** A key whose text has no placeholder. */
export type PlainKey = { [K in Key]: [ValuesOf<K>] extends [never] ? K : never }[Key];

/** The compiler checks both the key and its placeholders against the English catalogue. */
export type Translate = <K extends Key>(
  key: K,
  ...values: [ValuesOf<K>] extends [never] ? [] : [Readonly<Record<ValuesOf<K>, string | number>>]
) => string;

/** Words in whatever language is asked for: a key, or a function for those that need more. */
export type Wording = PlainKey | ((t: Translate) => string);

export const say = (t: Translate, wording: Wording): string =>
  typeof wording === 'string' ? t(wording) : wording(t);

/**
 * i18next tries the bare key when a plural form is missing. With `_other` there, a form that is
 * worded no differently, such as French's `many` for millions, need not be written out.
 */
function withDefaultPlurals(messages: Readonly<Record<string, string>>): Record<string, string> {
  const bare = Object.entries(messages).map(
    ([key, text]) => [key.replace(/_other$/, ''), text] as const,
  );
  return { ...messages, ...Object.fromEntries(bare) };
}

const i18next = createInstance();
await i18next.init({
  resources: Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      { translation: withDefaultPlurals(CATALOGUES[language].messages) },
    ]),
  ),
  fallbackLng: 'en',
  keySeparator: false,
  nsSeparator: false,
  // Messages are not HTML, and escaping would break mentions.
  interpolation: { escapeValue: false },
});

/** Texts that take no values, by language and key. A board needs a dozen for each move. */
const fixedTexts = new Map<string, string>();

export function translator(language: Language): Translate {
  return (key: string, replace?: Readonly<Record<string, string | number>>) => {
    if (replace !== undefined) {
      const count = typeof replace.count === 'number' && { count: replace.count };
      return i18next.t(key, { lng: language, replace, ...count });
    }
    const name = `${language} ${key}`;
    const text = fixedTexts.get(name) ?? i18next.t(key, { lng: language });
    fixedTexts.set(name, text);
    return text;
  };
}
