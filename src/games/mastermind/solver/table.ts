import { score, winOf, type Codes, type Space } from './space.js';

/** Every score of a small space, worked out once. */
export class ScoreTable {
  /** The outcome of `guess` against `secret` is at `guess * size + secret`. */
  readonly scores: Uint8Array;
  readonly #size: number;
  /** The same scores as one bit each, read as whole words: two guesses a word where they fit. */
  readonly #words: Int32Array;
  readonly #union: Uint16Array | Int32Array;
  readonly #unionWords: Int32Array;

  constructor(space: Space) {
    const { size } = space;
    const Masks = winOf(space) < 16 ? Uint16Array : Int32Array;
    const stride = size + (size % 2);
    const masks = new Masks(size * stride);
    const scores = new Uint8Array(size * size);
    const fillRow = (guess: number): void => {
      for (let code = 0; code < size; code++) {
        const outcome = code < guess ? scores[code * size + guess]! : score(space, guess, code);
        scores[guess * size + code] = outcome;
        masks[guess * stride + code] = 1 << outcome;
      }
    };
    for (let guess = 0; guess < size; guess++) fillRow(guess);
    this.scores = scores;
    this.#size = size;
    this.#words = new Int32Array(masks.buffer);
    this.#union = new Masks(stride);
    this.#unionWords = new Int32Array(this.#union.buffer);
  }

  /** A bit for each outcome that `guess` can get. */
  outcomesOf(codes: Codes, guess: number): number {
    const { scores } = this;
    const row = guess * this.#size;
    let seen = 0;
    for (let at = 0; at < codes.length; at++) seen |= 1 << scores[row + codes[at]!]!;
    return seen;
  }

  /** `outcomesOf` for every guess at once. The next call overwrites the answer. */
  outcomesOfAll(codes: Codes): ArrayLike<number> {
    const words = this.#words;
    const union = this.#unionWords.fill(0);
    const width = union.length;
    const last = codes.length - 1;
    // Four rows a pass. Taking the last row more than once does no harm.
    for (let at = 0; at <= last; at += 4) {
      const a = (codes[at]! * width) | 0;
      const b = (codes[Math.min(at + 1, last)]! * width) | 0;
      const c = (codes[Math.min(at + 2, last)]! * width) | 0;
      const d = (codes[Math.min(at + 3, last)]! * width) | 0;
      for (let word = 0; word < width; word++) {
        union[word]! |= words[a + word]! | words[b + word]! | words[c + word]! | words[d + word]!;
      }
    }
    return this.#union;
  }
}
