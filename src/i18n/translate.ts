// i18next took 4% of a move's CPU time in the load benchmark, and more code to set up than this.

import type { en } from './en/index.js';
import { CATALOGUES, type Language } from './languages.js';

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

type Values = Readonly<Record<string, string | number>>;

const PLACEHOLDER = /\{\{(\w+)\}\}/g;

const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

/** A form with no text of its own, such as French's `many` for millions, takes that of `other`. */
function textOf(language: Language, key: string, count?: string | number): string {
  const texts: Readonly<Record<string, string>> = CATALOGUES[language].messages;
  const plain = texts[key];
  if (plain !== undefined) return plain;
  pluralRules[language] ??= new Intl.PluralRules(language);
  const form = typeof count === 'number' ? pluralRules[language].select(count) : 'other';
  return texts[`${key}_${form}`] ?? texts[`${key}_other`] ?? key;
}

/** In one pass, so that a value that looks like a placeholder stays as it is. */
const fill = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (whole, name: string) => String(values[name] ?? whole));

export function translator(language: Language): Translate {
  return (key: string, values?: Values) => {
    const text = textOf(language, key, values?.count);
    return values === undefined ? text : fill(text, values);
  };
}
