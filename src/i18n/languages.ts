import { en } from './en/index.js';

export interface Catalogue {
  /** The language's name for itself. */
  readonly name: string;
  /** The Discord locales that it serves. */
  readonly locales: readonly string[];
  readonly messages: Readonly<Record<keyof typeof en, string>>;
}

export const CATALOGUES = {
  en: { name: 'English', locales: ['en-US', 'en-GB'], messages: en },
} satisfies Record<string, Catalogue>;

export type Language = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** The language for a Discord locale such as `es-419`, or English. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => language === locale.split('-')[0]) ?? 'en';
}
