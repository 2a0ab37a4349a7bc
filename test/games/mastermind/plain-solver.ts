// Slow and obvious, for the real solver to be checked against.
import { paletteOf, scoreGuess } from '../../../src/games/mastermind/rules.js';
import type { Row, Variant } from '../../../src/games/mastermind/rules.js';

export const variantOf = (pegs: number, colours: number, repeats = true): Variant => ({
  pegs,
  colours,
  repeats,
  guesses: 15,
});

export function allCodes(variant: Variant) {
  let codes = [''];
  for (let place = 0; place < variant.pegs; place++) {
    codes = codes.flatMap((code) =>
      paletteOf(variant)
        .filter((peg) => variant.repeats || !code.includes(peg))
        .map((peg) => code + peg),
    );
  }
  return codes;
}

export const rowsOf = (secret: string, guesses: readonly string[]): Row[] =>
  guesses.map((guess) => ({ guess, pins: scoreGuess(secret, guess) }));

export function groupsOf(codes: readonly string[], guess: string, score = scoreGuess) {
  const groups = new Map<number, string[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const { black, white } = score(code, guess);
    const pins = black * 10 + white;
    if (!groups.has(pins)) groups.set(pins, []);
    groups.get(pins)!.push(code);
  }
  return [...groups.values()];
}

export const fitting = (variant: Variant, rows: readonly Row[]) =>
  allCodes(variant).filter((code) =>
    rows.every(({ guess, pins }) => {
      const { black, white } = scoreGuess(code, guess);
      return black === pins.black && white === pins.white;
    }),
  );

/** Tries every guess at every turn: no bounds and no symmetry. */
export function exhaustive(variant: Variant) {
  const guesses = allCodes(variant);
  const known = new Map<string, number>();
  const pinsFor = (code: string) => new Map(guesses.map((it) => [it, scoreGuess(code, it)]));
  const table = new Map(guesses.map((code) => [code, pinsFor(code)]));
  const score = (code: string, guess: string) => table.get(code)!.get(guess)!;
  const totalWith = (codes: readonly string[], guess: string): number =>
    groupsOf(codes, guess, score).reduce((sum, group) => sum + total(group), codes.length);
  const total = (codes: readonly string[]): number => {
    if (codes.length === 1) return 1;
    const key = codes.join();
    if (!known.has(key)) {
      // A guess that teaches nothing leads back here, and must not count.
      known.set(key, Infinity);
      known.set(key, Math.min(...guesses.map((guess) => totalWith(codes, guess))));
    }
    return known.get(key)!;
  };
  return { total, totalWith };
}

export function plainKnuthTotal(variant: Variant, codes = allCodes(variant)): number {
  const order = [...codes, ...allCodes(variant)];
  const worsts = order.map((guess) => Math.max(1, ...groupsOf(codes, guess).map((g) => g.length)));
  const guess = order[worsts.indexOf(Math.min(...worsts))]!;
  return groupsOf(codes, guess).reduce((sum, g) => sum + plainKnuthTotal(variant, g), codes.length);
}
