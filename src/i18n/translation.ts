/** Every key of an English file, and no other. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** For a language with no plural, where a count always takes the `_other` form. */
export type WithoutSingulars<English> = Omit<Translation<English>, `${string}_one`>;
