import { describeDeductions } from '../../commands/mastermind/deductions.js';
import type { Random } from '../../src/core/random.js';
import { prove, type Proof } from '../../src/games/mastermind/deduction/steps.js';
import type { Pinned } from '../../src/games/mastermind/game.js';
import { CLASSIC, randomCode, scoreGuess, type Row } from '../../src/games/mastermind/rules.js';
import { codesLeft, type Space } from '../../src/games/mastermind/solver/space.js';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translate.js';
import type { Graded } from '../../src/records/puzzles.js';

/** More would not suit a phone. */
const MOST_ROWS = 7;
/** Where embeds are not allowed, the proof shares 2,000 characters with the rows and the verdict. */
const LONGEST_PROOF = 1300;

const fitsAMessage = ({ steps }: Proof, pinned: Pinned): boolean =>
  LANGUAGES.every(
    (language) =>
      describeDeductions(translator(language), steps, pinned).join('\n> ').length <= LONGEST_PROOF,
  );

/**
 * Twice the effort is 400 points. Members start at 1500 and gain some 350 with their first three
 * puzzles, so all of those must be short proofs on small boards.
 */
const difficultyOf = (effort: number, { size }: Space): number =>
  Math.round(750 + 400 * Math.log2(effort) + 30 * Math.log2(size));

/** Random rows until one code fits, less those that are then spare. Null if it makes no puzzle. */
export function findPuzzle(space: Space, random: Random): Graded | null {
  const variant = { ...CLASSIC, pegs: space.pegs, colours: space.colours };
  const secret = randomCode(variant, random);
  const isCertain = (rows: readonly Row[]): boolean => codesLeft(space, rows).length === 1;
  let rows: Row[] = [];
  while (!isCertain(rows)) {
    const guess = randomCode(variant, random);
    if (guess !== secret) rows.push({ guess, pins: scoreGuess(secret, guess) });
  }
  for (const row of rows) {
    const others = rows.filter((other) => other !== row);
    if (isCertain(others)) rows = others;
  }
  // In one order, so that the same rows have the same id.
  rows.sort((a, b) => (a.guess < b.guess ? 1 : -1));
  const proof = rows.length <= MOST_ROWS && prove({ variant, rows });
  if (!proof || !fitsAMessage(proof, { variant, rows })) return null;
  const id = [variant.colours, secret, ...rows.map(({ guess }) => guess)].join('-');
  return { id, difficulty: difficultyOf(proof.effort, space) };
}
