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

function pinsOf(code: string, guess: string) {
  const { black, white } = scoreGuess(code, guess);
  return black * (code.length + 1) + white;
}

export function groupsOf(codes: readonly string[], guess: string) {
  const groups = new Map<number, string[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const pins = pinsOf(code, guess);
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

/**
 * Tries every guess at every turn, or in hard mode every code that is left: no bounds and no
 * symmetry. Each code is one character here, so that a set of them is its own key.
 */
export function exhaustive(variant: Variant) {
  const all = allCodes(variant);
  const pack = (codes: readonly string[]) =>
    String.fromCharCode(...codes.map((code) => all.indexOf(code)));
  const everyCode = pack(all);
  const table = all.map((guess) => all.map((code) => pinsOf(code, guess)));
  const known = new Map<string, number>();

  function totalWith(set: string, guess: number) {
    const groups: string[] = [];
    for (let at = 0; at < set.length; at++) {
      const pins = table[guess]![set.charCodeAt(at)]!;
      if (set.charCodeAt(at) !== guess) groups[pins] = (groups[pins] ?? '') + set[at];
    }
    return groups.reduce((sum, group) => sum + total(group), set.length);
  }
  function total(set: string): number {
    if (set.length === 1) return 1;
    if (!known.has(set)) {
      // A guess that teaches nothing leads back here, and must not count.
      known.set(set, Infinity);
      const guesses = (variant.hard ? set : everyCode).split('');
      known.set(set, Math.min(...guesses.map((guess) => totalWith(set, guess.charCodeAt(0)))));
    }
    return known.get(set)!;
  }
  return {
    total: (codes: readonly string[]) => total(pack(codes)),
    totalWith: (codes: readonly string[], guess: string) =>
      totalWith(pack(codes), all.indexOf(guess)),
  };
}

export function plainKnuthTotal(variant: Variant, codes = allCodes(variant)): number {
  const order = [...codes, ...allCodes(variant)];
  const worsts = order.map((guess) => Math.max(1, ...groupsOf(codes, guess).map((g) => g.length)));
  const guess = order[worsts.indexOf(Math.min(...worsts))]!;
  return groupsOf(codes, guess).reduce((sum, g) => sum + plainKnuthTotal(variant, g), codes.length);
}
