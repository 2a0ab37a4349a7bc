import { de } from './de/index.js';
import { en } from './en/index.js';
import { es } from './es/index.js';
import { fr } from './fr/index.js';
import { ja } from './ja/index.js';
import { ko } from './ko/index.js';
import { ptBR } from './pt-BR/index.js';
import type { WithoutSingulars } from './translation.js';
import { zhCN } from './zh-CN/index.js';

export interface Catalogue {
  /** The language's name for itself. */
  readonly name: string;
  /** The Discord locales that it serves. */
  readonly locales: readonly string[];
  readonly messages: WithoutSingulars<typeof en>;
}

export const CATALOGUES = {
  en: { name: 'English', locales: ['en-US', 'en-GB'], messages: en },
  ja: { name: '日本語', locales: ['ja'], messages: ja },
  fr: { name: 'Français', locales: ['fr'], messages: fr },
  es: { name: 'Español', locales: ['es-ES', 'es-419'], messages: es },
  de: { name: 'Deutsch', locales: ['de'], messages: de },
  'pt-BR': { name: 'Português do Brasil', locales: ['pt-BR'], messages: ptBR },
  ko: { name: '한국어', locales: ['ko'], messages: ko },
  'zh-CN': { name: '简体中文', locales: ['zh-CN'], messages: zhCN },
} satisfies Record<string, Catalogue>;

export type Language = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** The language for a whole Discord locale such as `es-419`, or for its own key. Else English. */
export function languageOf(locale: string): Language {
  const serves = (language: Language): boolean =>
    language === locale || CATALOGUES[language].locales.includes(locale);
  return LANGUAGES.find(serves) ?? 'en';
}
