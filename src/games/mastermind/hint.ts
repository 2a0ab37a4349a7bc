import { nextDeduction, type Deduction } from './deduction/steps.js';
import { reviewRow } from './review.js';
import {
  CLASSIC,
  contradictionOf,
  type Code,
  type Contradiction,
  type Row,
  type Variant,
} from './rules.js';
import { analyse } from './solver/analysis.js';
import { knuthGuess } from './solver/knuth.js';
import { probeOf, type Probe } from './solver/probe.js';
import { codeAt, codesLeft, spaceOf } from './solver/space.js';
import { symmetryOf } from './solver/symmetry.js';

export interface Hint {
  readonly codesLeft: number;
  /** Of the asker's last guess. A `probe` could not be the code, yet no guess was better. */
  readonly contradiction: Contradiction | 'probe' | null;
  /** The next thing that follows from the rows, after the steps that it rests on. */
  readonly deduction: readonly Deduction[];
  readonly guess: Code;
  /** What the guess settles, if it cannot be the code. */
  readonly probe: Probe | null;
  /** The guess is proved best. Otherwise it is the best by an estimate. */
  readonly exact: boolean;
  /** The estimate looked at a sample of the codes or guesses, not at all of them. */
  readonly sampled: boolean;
}

/** For a game that is still open. `own` is the row of the asker's last guess, or -1. */
export function hint(
  variant: Variant,
  rows: readonly Row[],
  own = rows.length - 1,
  onStep?: () => void,
): Hint {
  const last = rows[own];
  const contradiction = last ? contradictionOf(last.guess, rows.slice(0, own)) : null;
  const analysis = analyse(variant, rows, onStep);
  const { guess, sampled } = analysis.best();
  return {
    codesLeft: analysis.codes.length,
    contradiction:
      contradiction && reviewRow(variant, rows, own).better === null ? 'probe' : contradiction,
    deduction: nextDeduction({ variant, rows }),
    guess: codeAt(analysis.space, guess),
    probe: probeOf(analysis.space, analysis.codes, guess),
    exact: analysis.exact,
    sampled,
  };
}

/** The guess that a hint would give. */
export function bestGuess(variant: Variant, rows: readonly Row[], onStep?: () => void): Code {
  const analysis = analyse(variant, rows, onStep);
  return codeAt(analysis.space, analysis.best().guess);
}

/** The bot's guess as code-breaker. */
export function nextGuess(variant: Variant, rows: readonly Row[]): Code {
  const { pegs, colours, repeats, hard } = variant;
  if (pegs !== CLASSIC.pegs || colours !== CLASSIC.colours || !repeats || hard) {
    return bestGuess(variant, rows);
  }
  // The best average sometimes takes six guesses. Knuth's rule never takes more than five.
  const space = spaceOf(variant);
  return codeAt(space, knuthGuess(space, codesLeft(space, rows), symmetryOf(space, rows)));
}
