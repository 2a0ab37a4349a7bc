import { pick, type Random } from '../../core/random.js';

/** Red, green, yellow, blue, white and dark; then orange, purple, cyan and magenta. */
export const PEGS = ['r', 'g', 'y', 'b', 'w', 'd', 'o', 'p', 'c', 'm'] as const;
export type Peg = (typeof PEGS)[number];

/** Peg letters, such as `rrgg`. */
export type Code = string;

export interface Variant {
  readonly pegs: number;
  readonly colours: number;
  readonly guesses: number;
  /** Whether a colour may stand twice, in the secret and in guesses alike. */
  readonly repeats: boolean;
  /** Every guess must fit all the pins so far. */
  readonly hard?: boolean;
  /** Pegs are shown as numbers. Codes are letters all the same. */
  readonly digits?: boolean;
}

export interface Pins {
  readonly black: number;
  readonly white: number;
}

export interface Row {
  readonly guess: Code;
  readonly pins: Pins;
}

export const CLASSIC: Variant = { pegs: 4, colours: 6, guesses: 10, repeats: true };

export const LIMITS = {
  pegs: { min: 3, max: 6 },
  colours: { min: 4, max: 10 },
  guesses: { min: 6, max: 15 },
} as const;

export function paletteOf(variant: Pick<Variant, 'colours'>): Peg[] {
  return PEGS.slice(0, variant.colours);
}

export function pegsOf(code: Code): Peg[] {
  return code.split('') as Peg[];
}

export function randomCode(variant: Variant, random: Random): Code {
  let code = '';
  while (code.length < variant.pegs) {
    const allowed = paletteOf(variant).filter((peg) => variant.repeats || !code.includes(peg));
    code += pick(allowed, random);
  }
  return code;
}

export function scoreGuess(secret: Code, guess: Code): Pins {
  // Each peg of the secret is crossed off when it earns a pin, so none is rewarded twice.
  const unmatched = pegsOf(secret).filter((peg, place) => peg !== guess[place]);
  const black = secret.length - unmatched.length;
  let white = 0;
  for (const [place, peg] of pegsOf(guess).entries()) {
    if (peg === secret[place] || !unmatched.includes(peg)) continue;
    unmatched.splice(unmatched.indexOf(peg), 1);
    white += 1;
  }
  return { black, white };
}

/** An earlier row which rules a guess out. */
export interface Contradiction extends Row {
  /** Counted from 0. */
  readonly row: number;
  /** The pins that row would have got, had the guess been the code. */
  readonly wouldGive: Pins;
}

/** The first of the rows by which `code` cannot be the secret. */
export function contradictionOf(code: Code, rows: readonly Row[]): Contradiction | null {
  for (const [row, { guess, pins }] of rows.entries()) {
    const wouldGive = scoreGuess(code, guess);
    if (wouldGive.black !== pins.black || wouldGive.white !== pins.white) {
      return { row, guess, pins, wouldGive };
    }
  }
  return null;
}
