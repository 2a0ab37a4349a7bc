import { score, winOf, type Codes, type Space } from './space.js';
import { distinctGuesses, needlessColours, type Symmetry } from './symmetry.js';

/**
 * Knuth's rule: the guess whose worst pins leave the fewest codes.
 * A tie goes to a code that is still possible, then to the earliest.
 */
export function knuthGuess(space: Space, codes: Codes, symmetry: Symmetry): number {
  const counts = new Int32Array(winOf(space) + 1);
  let best = codes[0]!;
  let fewest = codes.length;

  const consider = (guess: number): void => {
    counts.fill(0);
    let worst = 0;
    for (let at = 0; at < codes.length && worst < fewest; at++) {
      worst = Math.max(worst, ++counts[score(space, guess, codes[at]!)]!);
    }
    if (worst >= fewest) return;
    best = guess;
    fewest = worst;
  };

  const guesses = distinctGuesses(space, symmetry);
  const possible = new Set(codes);
  const contenders = guesses.length < codes.length ? guesses : codes;
  for (const guess of contenders) if (possible.has(guess)) consider(guess);
  const needless = needlessColours(space, codes);
  for (let at = 0; at < guesses.length && fewest > 1; at++) {
    if ((space.few[guesses[at]!]! & needless) === 0) consider(guesses[at]!);
  }
  return best;
}
