import { PEGS, pegsOf, type Code, type Pins, type Row, type Variant } from '../rules.js';

export type Shape = Pick<Variant, 'pegs' | 'colours' | 'repeats'>;

/** Codes by their index in a space, in rising order. */
export type Codes = readonly number[];

/** Every code of one shape, in palette order, laid out so that scoring takes no loop. */
export interface Space extends Shape {
  readonly size: number;
  /** Four bits a peg, the first peg highest, so that numeric order is palette order. */
  readonly packed: Int32Array;
  /** Three bits a colour: it stands at least once, twice, three times. */
  readonly few: Int32Array;
  /** The same for four, five and six times. */
  readonly many: Int32Array;
}

/** Pins as one small number. The win is the highest. */
export function outcomeOf({ black, white }: Pins): number {
  return (((black + white) * (black + white + 1)) >> 1) + black;
}

export const winOf = ({ pegs }: Shape): number => outcomeOf({ black: pegs, white: 0 });

export function sizeOf({ pegs, colours, repeats }: Shape): number {
  let size = 1;
  for (let place = 0; place < pegs; place++) size *= repeats ? colours : colours - place;
  return size;
}

export function spaceOf({ pegs, colours, repeats }: Shape): Space {
  const size = sizeOf({ pegs, colours, repeats });
  const packed = new Int32Array(size);
  const few = new Int32Array(size);
  const many = new Int32Array(size);
  let index = 0;

  const extend = (place: number, code: number, low: number, high: number): void => {
    if (place === pegs) {
      packed[index] = code;
      few[index] = low;
      many[index++] = high;
      return;
    }
    for (let colour = 0; colour < colours; colour++) {
      const once = 1 << (3 * colour);
      const field = 7 * once;
      if (!repeats && low & once) continue;
      const longer = (code << 4) | colour;
      if ((low & field) === field) extend(place + 1, longer, low, high | ((high & field) + once));
      else extend(place + 1, longer, low | ((low & field) + once), high);
    }
  };
  extend(0, 0, 0, 0);
  return { pegs, colours, repeats, size, packed, few, many };
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `outcomeOf(scoreGuess(…))` for two indices. Their order does not matter. */
export function score({ pegs, packed, few, many }: Space, guess: number, secret: number): number {
  const differing = packed[guess]! ^ packed[secret]!;
  const misses = (differing | ((differing & 0x777777) + 0x777777)) & 0x888888;
  const black = pegs - ((Math.imul(misses >> 3, 0x111111) >> 20) & 15);
  const rare = many[guess]! & many[secret]!;
  const pins = countBits(few[guess]! & few[secret]!) + (rare === 0 ? 0 : countBits(rare));
  return ((pins * (pins + 1)) >> 1) + black;
}

export function colourAt({ pegs, packed }: Space, code: number, place: number): number {
  return (packed[code]! >> (4 * (pegs - 1 - place))) & 15;
}

export function codeAt(space: Space, index: number): Code {
  const pegs = Array.from({ length: space.pegs }, (_, place) => colourAt(space, index, place));
  return pegs.map((colour) => PEGS[colour]).join('');
}

export function indexOf(space: Space, code: Code): number {
  const packed = pegsOf(code).reduce((sum, peg) => (sum << 4) | PEGS.indexOf(peg), 0);
  const index = code.length === space.pegs ? space.packed.indexOf(packed) : -1;
  if (index < 0) throw new RangeError(`${code} is not a code of this game`);
  return index;
}

/** The codes that would have given every row its pins. */
export function codesLeft(space: Space, rows: readonly Row[]): Codes {
  const guesses = rows.map(({ guess }) => indexOf(space, guess));
  const outcomes = rows.map(({ pins }) => outcomeOf(pins));
  const left: number[] = [];
  for (let code = 0; code < space.size; code++) {
    let row = 0;
    while (row < rows.length && score(space, guesses[row]!, code) === outcomes[row]) row++;
    if (row === rows.length) left.push(code);
  }
  if (left.length === 0) throw new RangeError('No code gives these pins');
  return left;
}

/** The groups of `codes` that `guess` cannot tell apart, leaving out the guess itself. */
export function split(space: Space, codes: Codes, guess: number): Codes[] {
  const byOutcome: (number[] | undefined)[] = [];
  for (const code of codes) {
    if (code !== guess) (byOutcome[score(space, guess, code)] ??= []).push(code);
  }
  return byOutcome.filter((part) => part !== undefined);
}
