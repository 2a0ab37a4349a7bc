import type { Peg } from '../games/mastermind/rules.js';

/** Every key of an English file, and no other. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** For a language with no plural, where a count always takes the `_other` form. */
export type WithoutSingulars<English> = Omit<Translation<English>, `${string}_one`>;

/** How a language's speakers type guesses and squares. Case, width and accents do not matter. */
export interface Typing {
  /**
   * Each colour's names, parted by spaces: the catalogue's own, and other genders, scripts and short
   * forms. Only accents are dropped, so list both `weiß` and `weiss`.
   */
  readonly colours: Readonly<Record<Peg, string>>;
  /** The words for "and", parted by spaces. A Latin one stands alone, and any other may touch the names. */
  readonly and: string;
  /** Single characters that its input method makes of Latin keys, each with those keys. */
  readonly keyboard?: Readonly<Record<string, string>>;
}
