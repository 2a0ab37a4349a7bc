import { typing as de } from './de/typing.js';
import { typing as en } from './en/typing.js';
import { typing as es } from './es/typing.js';
import { typing as fr } from './fr/typing.js';
import { typing as ja } from './ja/typing.js';
import { typing as ko } from './ko/typing.js';
import type { Language } from './languages.js';
import { typing as ptBR } from './pt-BR/typing.js';
import type { Typing } from './translation.js';
import { typing as zhCN } from './zh-CN/typing.js';

/**
 * Every language's typing is understood everywhere, since a channel may mix them. It is listed
 * apart from the catalogues so that the rules and the search threads need not load those.
 */
export const TYPING: Readonly<Record<Language, Typing>> = {
  en,
  ja,
  fr,
  es,
  de,
  'pt-BR': ptBR,
  ko,
  'zh-CN': zhCN,
};

/** Evens out what no reader should tell apart: case, width, accents and invisible marks. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Cf}\p{Me}\p{Variation_Selector}]|[\u0300-\u036f]/gu, '')
    .normalize('NFC');
}

const KEYBOARD = new Map(
  Object.values(TYPING).flatMap(({ keyboard = {} }) =>
    Object.entries(keyboard).map(([character, keys]) => [fold(character), keys] as const),
  ),
);

/** The Latin keys behind a folded character, such as `e` for `え`. Any other stays as it is. */
export const keysBehind = (character: string): string => KEYBOARD.get(character) ?? character;
