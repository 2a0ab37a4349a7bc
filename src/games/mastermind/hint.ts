import { reviewRow } from './review.js';
import { CLASSIC, scoreGuess, type Code, type Pins, type Row, type Variant } from './rules.js';
import { analyse } from './solver/analysis.js';
import { knuthGuess } from './solver/knuth.js';
import { codeAt, codesLeft, spaceOf } from './solver/space.js';
import { symmetryOf } from './solver/symmetry.js';

/** An earlier row which had already ruled a guess out. */
export interface Contradiction {
  /** Counted from 0. */
  readonly row: number;
  readonly guess: Code;
  readonly pins: Pins;
  /** The pins that row would have got, had the guess been the code. */
  readonly wouldGive: Pins;
}

export interface Hint {
  readonly codesLeft: number;
  /** Of the asker's last guess. A `probe` could not be the code, yet no guess was better. */
  readonly contradiction: Contradiction | 'probe' | null;
  readonly guess: Code;
  /** The guess is proved best. Otherwise it is the best by an estimate. */
  readonly exact: boolean;
  /** The estimate looked at a sample of the codes or guesses, not at all of them. */
  readonly sampled: boolean;
}

function contradictionOf(rows: readonly Row[]): Contradiction | null {
  const last = rows.at(-1);
  if (!last) return null;
  for (const [row, { guess, pins }] of rows.slice(0, -1).entries()) {
    const wouldGive = scoreGuess(last.guess, guess);
    if (wouldGive.black !== pins.black || wouldGive.white !== pins.white) {
      return { row, guess, pins, wouldGive };
    }
  }
  return null;
}

/** For a game that is still open. `own` is the row of the asker's last guess, or -1. */
export function hint(
  variant: Variant,
  rows: readonly Row[],
  own = rows.length - 1,
  onStep?: () => void,
): Hint {
  const contradiction = contradictionOf(rows.slice(0, own + 1));
  const analysis = analyse(variant, rows, onStep);
  const { guess, sampled } = analysis.best();
  return {
    codesLeft: analysis.codes.length,
    contradiction:
      contradiction && reviewRow(variant, rows, own).better === null ? 'probe' : contradiction,
    guess: codeAt(analysis.space, guess),
    exact: analysis.exact,
    sampled,
  };
}

/** The bot's guess as code-breaker. */
export function nextGuess(variant: Variant, rows: readonly Row[]): Code {
  const { pegs, colours, repeats } = variant;
  if (pegs !== CLASSIC.pegs || colours !== CLASSIC.colours || !repeats) {
    return hint(variant, rows, -1).guess;
  }
  // The best average sometimes takes six guesses. Knuth's rule never takes more than five.
  const space = spaceOf(variant);
  return codeAt(space, knuthGuess(space, codesLeft(space, rows), symmetryOf(space, rows)));
}
